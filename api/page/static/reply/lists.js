// An answer that is a list: a route leg by leg, a ranking by its places, or else its names.

import { html, tags } from "../dom.js";
import { cellText, counted } from "../format.js";
import { isInOrder, legsOf } from "./order.js";

/** A sentence names so many, and a longer list is folded away. */
const SHORT_LIST = 12;

export function answerList(reply, map) {
  const { answer, total } = reply;
  if (!Array.isArray(answer) || answer.length < 2) return null;
  const legs = legsOf(reply);
  if (legs.length) return route(legs, map);

  const names = answer.map(cellText);
  const ranking =
    isInOrder(reply) &&
    html(
      "ol",
      { class: "ranking" },
      names.map((name) => html("li", {}, name)),
    );
  if (answer.length <= SHORT_LIST) return ranking;
  const size = counted(total ?? answer.length, "name");
  const summary = total > answer.length ? `The first ${answer.length} of ${size}` : `All ${size}`;
  return html("details", {}, html("summary", {}, summary), ranking || tags(names));
}

function route(legs, map) {
  const leg = ({ way, edge, names }) => {
    const strand = map.strandOf(edge);
    const { name = way, colour, tone = "" } = strand?.group ?? {};
    const between = names.slice(1, -1).join(" · ");
    return html(
      "li",
      { class: way === "transfer" ? "walk" : tone, "--colour": colour },
      html("b", {}, names[0]),
      html("small", {}, html("span", {}, name, arrow(strand, edge)), between && ` via ${between}`),
    );
  };
  const end = html("li", {}, html("b", {}, legs.at(-1).names.at(-1)));
  return html("ol", { class: "route", "aria-label": "Route" }, legs.map(leg), end);
}

/** A path may take a relation against its direction, so the list shows which way each points. */
function arrow(strand, edge) {
  if (!strand?.heading || !strand.group || strand.line) return null;
  const start = strand.heading > 0 ? strand.from : strand.to;
  return start.id === edge.source ? " ↓" : " ↑";
}
