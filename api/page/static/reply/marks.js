// The question, with some of its words marked. A reply's offsets count code points.

import { html } from "../dom.js";

/** `spans` are in order, each with a `start` and an `end`. */
export function marked(question, spans, attributesOf = () => ({})) {
  const letters = [...question];
  const parts = [];
  let done = 0;
  for (const span of spans) {
    parts.push(letters.slice(done, span.start).join(""));
    parts.push(html("mark", attributesOf(span), letters.slice(span.start, span.end).join("")));
    done = span.end;
  }
  return html("p", { class: "words" }, parts, letters.slice(done).join(""));
}
