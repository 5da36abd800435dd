// The schema as a diagram: a card for each kind, and an arrow for each relation between two.
// It is one CSS grid, in which each end of an arrow has a row of its own, so nothing can overlap.

import { html, show } from "../dom.js";
import { counted } from "../format.js";

const MOST_KINDS = 16;
const MOST_ARROWS = 24;

export function showSchema(section, schema, palette) {
  const kinds = schema.kinds.slice(0, MOST_KINDS);
  const order = new Map(kinds.map(({ name }, at) => [name, at]));
  const every = schema.relations.flatMap((relation) =>
    relation.ends.map((ends) => ({ relation, ends, at: ends.map((kind) => order.get(kind)) })),
  );
  const arrows = every.filter(({ at }) => !at.includes(undefined)).slice(0, MOST_ARROWS);
  const spans = assignRows(kinds, arrows);
  const lanes = assignLanes(arrows);
  const leftOut = [
    [schema.kinds.length - kinds.length, "kind"],
    [every.length - arrows.length, "arrow"],
  ].filter(([count]) => count);
  show(
    section,
    html("h2", {}, "In this graph"),
    html(
      "div",
      { class: "diagram", "--lanes": lanes },
      kinds.map((kind, at) => [
        card(kind, spans[at], palette),
        arrows.filter((each) => each.at[0] === at).map((each) => arrow(each, palette)),
      ]),
    ),
    leftOut.length &&
      html("small", {}, `Not shown: ${leftOut.map((each) => counted(...each)).join(" and ")}.`),
  );
}

/** Gives each arrow the grid lines of its two ends, and returns those of each card. */
function assignRows(kinds, arrows) {
  let line = 0;
  for (const each of arrows) each.lines = [];
  return kinds.map((_, at) => {
    const first = ++line;
    const ports = arrows.flatMap((arrow, index) =>
      [0, 1].filter((end) => arrow.at[end] === at).map((end) => ({ arrow, end, index })),
    );
    // Arrows that lead up come first, and the further they go the further out, so that few cross.
    const side = ({ arrow, end }) => Math.sign(arrow.at[1 - end] - at);
    const far = ({ arrow, end }) => arrow.at[1 - end];
    ports.sort(
      (a, b) => side(a) - side(b) || far(b) - far(a) || (side(a) || 1) * (b.index - a.index),
    );
    for (const { arrow, end } of ports) arrow.lines[end] = ++line;
    return `${first} / ${++line}`;
  });
}

/** Puts each arrow in the innermost lane that is free, the shortest first. Returns how many. */
function assignLanes(arrows) {
  const span = ({ lines }) => [Math.min(...lines), Math.max(...lines)];
  const length = ({ lines }) => Math.abs(lines[0] - lines[1]);
  const lanes = [];
  for (const each of arrows.toSorted((a, b) => length(a) - length(b))) {
    const [top, bottom] = span(each);
    const free = lanes.findIndex((lane) => lane.every(([from, to]) => to < top || from > bottom));
    each.lane = free < 0 ? lanes.push([]) - 1 : free;
    lanes[each.lane].push([top, bottom]);
  }
  return lanes.length;
}

const card = ({ name, label, count, attributes }, rows, palette) =>
  html(
    "div",
    { class: "kind", "--rows": rows, "--colour": palette.kinds.get(name).colour },
    html("p", {}, html("b", {}, label), html("small", {}, count.toLocaleString("en"))),
    attributes.length && html("small", {}, attributes.join(", ")),
  );

function arrow({ relation, ends, lines: [from, to], lane }, palette) {
  const { name, label, attributes, directed } = relation;
  const style = { "--colour": palette.relations.get(name)?.colour, "--lane": lane };
  const head = directed ? (from < to ? "down" : "up") : "";
  return [
    html(
      "p",
      { class: "relation", ...style, "--rows": `${from - 1} / ${from}` },
      html("b", {}, label),
      attributes.length && html("small", {}, ` ${attributes.join(", ")}`),
    ),
    html("div", {
      class: `arrow ${head}`,
      role: "img",
      "aria-label": `to ${palette.kinds.get(ends[1]).name}`,
      ...style,
      "--rows": `${Math.min(from, to)} / ${Math.max(from, to)}`,
    }),
  ];
}
