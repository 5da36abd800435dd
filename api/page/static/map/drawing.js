// Draws the map, in screen pixels so that lines and labels keep their size at any zoom.

import { svg } from "../dom.js";
import { clamp, distance } from "./viewport.js";

const WIDEST_BUNDLE = 16;
/** So many square pixels of the view earn one hub its label, whatever that covers. */
const AREA_A_HUB = 36_000;
/** The least length on screen of an edge that is named, and the most named of one relation. */
const NAMED_LIT = { least: 44, most: 10 };
const NAMED = { least: 90, most: 2 };
/** The order in which labels get their pick of the room. */
const [KEY, LIT, HUB, OTHER] = [0, 1, 2, 3];

export function draw(canvas, network, lit, viewport, room) {
  const layers = Object.fromEntries(
    ["rest", "glow", "lit", "labels"].map((name) => [name, svg("g", { class: name })]),
  );
  const gauge = clamp(viewport.stride / 10, 2, 5);
  const scene = { lit, viewport, room, layers, gauge, project: viewport.projection() };
  const tracks = drawStrands(network.bundles, scene);
  const marks = drawStops([...network.stops.values()], scene);
  drawLabels(marks, tracks, scene);
  canvas.style.setProperty("--gauge", `${gauge}px`);
  canvas.classList.toggle("dimmed", lit !== null);
  canvas.replaceChildren(...Object.values(layers));
}

/** Returns the strands in view, each with its ends on screen. */
function drawStrands(bundles, { lit, viewport, room, layers, gauge, project }) {
  const tracks = [];
  for (const bundle of bundles) {
    const [from, to] = [project(bundle[0].from), project(bundle[0].to)];
    const length = distance(from, to);
    if (!length || !viewport.meets(from, to)) continue;
    const along = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
    const spacing = Math.min(gauge, WIDEST_BUNDLE / bundle.length);
    bundle.forEach((strand, at) => {
      const ends = [from, to].map((end) =>
        offset(end, along, 0, (at - (bundle.length - 1) / 2) * spacing),
      );
      const isLit = lit?.strands.has(strand) ?? false;
      let d = `M${point(ends[0])}L${point(ends[1])}`;
      if (strand.heading && length > 36 && (bundle.length === 1 || !strand.line)) {
        d += chevron(ends, along, strand.heading, strand.line ? gauge + 1 : 3.5);
      }
      if (strand.line || isLit) room.addTrack(...ends, isLit);
      tracks.push({ strand, ends, length, isLit, d });
    });
  }
  // One path for all the strands that look alike keeps a big map quick.
  const look = ({ strand, isLit }) => [isLit, styleOf(strand), strand.group?.colour].join();
  for (const alike of Map.groupBy(tracks, look).values()) {
    const [{ strand, isLit }] = alike;
    const { colour, tone = "" } = strand.group ?? {};
    const [layer, d] = [layers[isLit ? "lit" : "rest"], alike.map((track) => track.d).join("")];
    if (tone) layer.prepend(svg("path", { class: `outline ${tone}`, d }));
    layer.append(
      svg("path", { class: `strand ${styleOf(strand)} ${tone}`, "--colour": colour, d }),
    );
    if (isLit && strand.line) layers.glow.append(svg("path", { class: "casing", d }));
  }
  return tracks;
}

/** Returns the stops in view, each with its place on screen. */
function drawStops(stops, { lit, viewport, layers, gauge, project }) {
  const marks = [];
  for (const stop of stops) {
    const { x, y } = project(stop);
    if (!viewport.meets({ x, y }, { x, y })) continue;
    const weight = lit?.weights.get(stop.id);
    const isLit = weight !== undefined;
    const role = isLit && (lit.named.has(stop.id) ? "named" : lit.changes.has(stop.id) && "change");
    const bulk = stop.group ? 0.6 + Math.log2(1 + stop.degree) / 2 : stop.lines.size - 1;
    const radius = Math.max(gauge * (0.9 + 0.3 * clamp(bulk, 0, 4)), role ? 6.5 : isLit ? 3.5 : 0);
    const circle = { cx: x.toFixed(1), cy: y.toFixed(1), "data-id": stop.id };
    const classes = ["stop", stop.group && "filled", role].filter(Boolean).join(" ");
    layers[isLit ? "lit" : "rest"].append(
      svg(
        "circle",
        { ...circle, class: classes, r: radius.toFixed(1), "--colour": stop.colour },
        svg("title", {}, stop.name),
      ),
    );
    if (weight) {
      const r = radius + gauge + (role ? 6 : 3);
      layers.glow.append(svg("circle", { ...circle, class: "halo", r, "--weight": weight }));
    }
    marks.push({ stop, x, y, radius, role, tier: role ? KEY : isLit ? LIT : OTHER });
  }
  return marks;
}

function drawLabels(marks, tracks, { lit, viewport, room, layers }) {
  const label = (placed, attributes) => {
    if (!placed) return;
    const [x, y] = [placed.x.toFixed(1), placed.y.toFixed(1)];
    layers.labels.append(svg("text", { x, y, ...attributes }, placed.text));
  };
  const nameEdges = ({ least, most }, wanted) => {
    const fitting = tracks.filter(({ length, isLit }) => isLit === wanted && length >= least);
    for (const [group, alike] of Map.groupBy(
      fitting,
      ({ strand }) => !strand.line && strand.group,
    )) {
      let left = group ? most : 0;
      for (const { ends } of alike) {
        const placed = left > 0 && room.placeAlong(group.name, ...ends);
        label(placed, { class: "label edge", "--colour": group?.colour });
        if (placed) left--;
      }
    }
  };
  const nameStops = (tier) => {
    const group = marks.filter((mark) => mark.tier === tier);
    const font = tier <= LIT ? "strong" : "plain";
    for (const mark of group) room.addNode(mark);
    for (const mark of group) {
      const { name, id } = mark.stop;
      const placed = room.place(name, mark, { needed: tier !== OTHER, font });
      label(placed, { class: `label ${font} ${mark.role || ""}`, "data-id": id });
    }
  };

  marks.sort((a, b) => importance(b.stop) - importance(a.stop));
  const { width, height } = viewport.size;
  for (const hub of spreadOut(marks, (width * height) / AREA_A_HUB)) hub.tier = HUB;
  for (const mark of marks) room.addMinorNode(mark);
  nameStops(KEY);
  nameStops(LIT);
  nameEdges(NAMED_LIT, true);
  nameStops(HUB);
  nameStops(OTHER);
  if (!lit) nameEdges(NAMED, false);
}

/** The first few hubs that are not lit, less any that would crowd a greater one. */
function spreadOut(marks, most) {
  const hubs = [];
  for (const mark of marks) {
    if (hubs.length >= most) break;
    const isHub = mark.tier === OTHER && mark.stop.degree > 2;
    if (isHub && hubs.every((hub) => distance(hub, mark) > 56)) hubs.push(mark);
  }
  return hubs;
}

/** Hubs and the ends of lines tell a reader where they are. */
const importance = ({ lines, degree }) =>
  3 * lines.size + (degree === 1 && lines.size ? 6 : degree);

const styleOf = ({ line, relation }) =>
  line ? "line" : relation === "transfer" ? "walk" : "plain";

const point = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;

const offset = ({ x, y }, along, ahead, aside) => ({
  x: x + along.x * ahead - along.y * aside,
  y: y + along.y * ahead + along.x * aside,
});

/** The mark of a one-way strand. It is past halfway, which leaves the middle for a name. */
function chevron([from, to], along, heading, size) {
  const share = 0.5 + 0.25 * heading;
  const at = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  const corner = (ahead, aside) => point(offset(at, along, ahead * heading * size, aside * size));
  return `M${corner(-0.5, -1)}L${corner(0.5, 0)}L${corner(-0.5, 1)}`;
}
