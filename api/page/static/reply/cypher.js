// The Cypher query that gives the same answer.

import { html, show } from "../dom.js";
import { copyButton } from "./copy.js";

export function showCypher(section, cypher) {
  if (!cypher) return show(section);
  // As Neo4j Browser takes it. Its other form, one map, would turn integers into floats.
  const parameters = Object.entries(cypher.parameters).map(
    ([name, value]) => `:param ${name} => ${JSON.stringify(value)};`,
  );
  const script = [...parameters, cypher.query].join("\n");
  show(
    section,
    html(
      "details",
      {},
      html("summary", {}, html("h2", {}, "Cypher")),
      html("pre", { tabindex: 0 }, html("code", {}, script)),
    ),
    copyButton("Copy Cypher", () => script),
  );
}
