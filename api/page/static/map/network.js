// Turns the service's map into what is drawn: stops, and the strands that run between them.

import { paintLine } from "./palette.js";
import { distance } from "./viewport.js";

const pairKey = (a, b) => JSON.stringify(a < b ? [a, b] : [b, a]);

export class Network {
  /** By id: the node, with its colour, its degree and the lines that call there. */
  stops = new Map();
  /** By id: the line, with its colour. */
  lines = new Map();
  #bundles = new Map();
  #palette;

  constructor({ nodes = [], lines = [], edges = [] } = {}, palette) {
    this.#palette = palette;
    lines.forEach((line, at) => this.lines.set(line.id, { ...line, ...paintLine(line, at) }));
    for (const node of nodes) this.stops.set(node.id, { ...node, degree: 0, lines: new Set() });
    for (const edge of edges) if (edge.source !== edge.target) this.#addStrand(edge);
    for (const stop of this.stops.values()) {
      const [line, another] = stop.lines;
      if (!this.lines.size && palette.kinds.size > 1) stop.group = palette.kinds.get(stop.kind);
      stop.colour = stop.group?.colour ?? (line && !another && !line.tone ? line.colour : null);
    }
  }

  /** Lists of strands that join the same two stops, to be drawn side by side. */
  get bundles() {
    return [...this.#bundles.values()];
  }

  /** The median length of an edge. */
  get stride() {
    const stops = [...this.stops.values()];
    const lengths = this.bundles.map(([{ from, to }]) => distance(from, to)).filter(Boolean);
    lengths.sort((a, b) => a - b);
    const extent = Math.max(...stops.map((stop) => distance(stop, stops[0])), 0);
    return lengths[lengths.length >> 1] ?? (extent / 10 || 1);
  }

  /** The strands that an edge of a reply's evidence stands for. It gives its line by name. */
  strandsOf(edge) {
    const bundle = this.#bundles.get(pairKey(edge.source, edge.target)) ?? [];
    return bundle.filter(
      ({ relation, line }) =>
        relation === edge.relation && (!line || (edge[line.kind] ?? line.name) === line.name),
    );
  }

  #addStrand({ source, target, relation, directed, via }) {
    const [start, end] = [this.stops.get(source), this.stops.get(target)];
    // Always left to right, so that lines which share track keep their sides.
    const forwards = (end.x - start.x || end.y - start.y || (source < target ? 1 : -1)) > 0;
    const [from, to] = forwards ? [start, end] : [end, start];
    const heading = directed ? (forwards ? 1 : -1) : 0;
    const line = this.lines.get(via);
    // What its colour stands for.
    const group = line ?? this.#palette.relations.get(relation);

    const key = pairKey(source, target);
    if (!this.#bundles.has(key)) {
      this.#bundles.set(key, []);
      from.degree++;
      to.degree++;
    }
    const bundle = this.#bundles.get(key);
    const twin = bundle.find((other) => other.line === line && other.relation === relation);
    if (twin) twin.heading = twin.heading === heading ? heading : 0;
    else bundle.push({ from, to, relation, line, group, heading });
    bundle.sort((a, b) => (a.line?.id ?? "").localeCompare(b.line?.id ?? ""));
    if (line) for (const stop of [from, to]) stop.lines.add(line);
  }
}
