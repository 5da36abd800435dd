// What the map's colours mean.

import { html, show } from "../dom.js";
import { compare } from "../format.js";

/** A legend with more letters than this for each pixel of the map's width is folded away. */
const LETTERS_A_PIXEL = 0.6;

/** The legend of these stops and strands. Lines that share a colour share an entry. */
export function showLegend(element, stops, strands, hasChanges) {
  const kinds = entries(
    stops.map((stop) => stop.group),
    "dot",
  );
  const ways = entries(
    strands.map((strand) => strand.group),
    "bar",
  );
  const isWalk = ({ group, relation }) => !group && relation === "transfer";
  const changes = hasChanges ? [html("li", { class: "dot change" }, "change")] : [];
  const walks = strands.some(isWalk) ? [html("li", { class: "walk" }, "transfer")] : [];
  const items = [...kinds, ...ways, ...walks, ...changes];
  if (!items.length) return show(element);

  const list = html("ul", { "aria-label": "Legend" }, items);
  const letters = list.textContent.length + 5 * items.length;
  const fits = letters <= LETTERS_A_PIXEL * element.parentElement.clientWidth;
  show(element, fits ? list : html("details", {}, html("summary", {}, "Legend"), list));
}

function entries(groups, shape) {
  const sorted = [...new Set(groups)].filter(Boolean).sort((a, b) => compare(a.name, b.name));
  return [...Map.groupBy(sorted, (group) => group.colour)].map(([colour, alike]) =>
    html(
      "li",
      { class: `${shape} ${alike[0].tone ?? ""}`, "--colour": colour },
      [...new Set(alike.map(({ name }) => name))].join(", "),
    ),
  );
}
