// The map: what it holds, what is lit on it, and what is in view.

import { show } from "../dom.js";
import { draw } from "./drawing.js";
import { Room } from "./labels.js";
import { showLegend } from "./legend.js";
import { Network } from "./network.js";
import { Viewport } from "./viewport.js";

export class MapView {
  #figure;
  #canvas;
  #viewport;
  #network = new Network();
  #lit = null;
  #scope = "";
  #queued = false;

  /** `onPick(id)` is called when a node is clicked. */
  constructor(figure, onPick) {
    this.#figure = figure;
    this.#canvas = figure.querySelector("svg");
    this.#viewport = new Viewport(this.#canvas, () => this.#redraw());
    this.#canvas.addEventListener("click", ({ target }) => {
      if (this.stop(target.dataset.id) && !this.#viewport.dragged) onPick(target.dataset.id);
    });
    for (const button of figure.querySelectorAll(".zoom button")) {
      button.addEventListener("click", () => this.#viewport.press(button.dataset.key));
    }
  }

  get hasLines() {
    return this.#network.lines.size > 0;
  }

  stop(id) {
    return this.#network.stops.get(id);
  }

  isLine(id) {
    return this.#network.lines.has(id);
  }

  has(id) {
    return this.isLine(id) || this.#network.stops.has(id);
  }

  /** Whether a node is in view. */
  shows(id) {
    return this.#network.stops.has(id) && this.#viewport.holds(this.stop(id));
  }

  /** The strand that an edge of a reply's evidence is drawn as. */
  strandOf(edge) {
    return this.#network.strandsOf(edge)[0];
  }

  /** With no map, shows nothing. */
  load(map, palette) {
    const network = (this.#network = new Network(map, palette));
    const count = (number) => number.toLocaleString("en");
    this.#scope =
      !map || map.whole ? "" : `Showing ${count(map.nodes.length)} of ${count(map.total)}`;
    this.#viewport.reset([...network.stops.values()], network.stride);
    this.light({});
  }

  /** What `light` takes to show a node with its neighbours, or a whole line. */
  surroundings(id) {
    const edges = this.#network.bundles
      .flat()
      .filter(({ from, to }) => from.id === id || to.id === id)
      .map(({ from, to, relation }) => ({ source: from.id, target: to.id, relation }));
    return { weights: new Map([[id, 1]]), edges, named: [id] };
  }

  /**
   * Lights nodes and edges, and fades the rest; with nothing to light, shows the plain map.
   * `weights` maps ids of nodes or lines to a strength from 0 to 1. `named` are the ids that the
   * question mentions, and `changes` those where a route changes line. A `step` that lit nothing
   * still fades the map, to show just that.
   */
  light({ weights = new Map(), edges = [], named = [], changes = [], caption = "", step = false }) {
    const { stops, bundles } = this.#network;
    const strands = new Set(edges.flatMap((edge) => this.#network.strandsOf(edge)));
    // A line that has no edge of its own in the evidence is meant as a whole.
    const partly = new Set([...strands].map((strand) => strand.line));
    for (const strand of bundles.flat()) {
      if (weights.has(strand.line?.id) && !partly.has(strand.line)) strands.add(strand);
    }
    // The ends of a lit edge stay in sight, with no glow of their own.
    const ends = edges.flatMap(({ source, target }) => [source, target]).map((id) => [id, 0]);
    weights = new Map([...ends, ...weights]);
    const anything = strands.size || [...weights.keys()].some((id) => stops.has(id));
    this.#lit =
      anything || step
        ? { weights, strands, named: new Set(named), changes: new Set(changes) }
        : null;
    this.#figure.classList.toggle("stepping", step);

    const words = [this.#lit && caption, this.#scope].filter(Boolean);
    show(this.#figure.querySelector("figcaption"), words.join(" · "));
    this.#showLegend();
    this.#redraw();
  }

  /** Lists only what is lit. But with no line lit, all of them help to tell stops apart. */
  #showLegend() {
    const [lit, { stops, bundles }] = [this.#lit, this.#network];
    const isNarrowed = lit && (lit.strands.size || !this.hasLines);
    showLegend(
      this.#figure.querySelector(".legend"),
      isNarrowed ? this.#litStops() : [...stops.values()],
      isNarrowed ? [...lit.strands] : bundles.flat(),
      lit?.changes.size > 0,
    );
  }

  /** Moves to what is lit, or else to the whole map. */
  frame() {
    const lit = this.#litStops();
    this.#viewport.frame(lit.length ? lit : undefined);
  }

  /** Moves only if some of what is lit is out of view. */
  reveal() {
    if (!this.#litStops().every((stop) => this.#viewport.holds(stop))) this.frame();
  }

  #litStops() {
    if (!this.#lit) return [];
    const ends = [...this.#lit.strands].flatMap(({ from, to }) => [from, to]);
    return [...ends, ...[...this.#lit.weights.keys()].flatMap((id) => this.stop(id) ?? [])];
  }

  #redraw() {
    if (this.#queued) return;
    this.#queued = true;
    requestAnimationFrame(() => {
      this.#queued = false;
      draw(this.#canvas, this.#network, this.#lit, this.#viewport, this.#roomBesideControls());
    });
  }

  #roomBesideControls() {
    const room = new Room(this.#viewport.size);
    const origin = this.#canvas.getBoundingClientRect();
    for (const control of this.#figure.querySelectorAll("figcaption, .zoom")) {
      const { x, y, width, height } = control.getBoundingClientRect();
      room.addSolid({ x: x - origin.x, y: y - origin.y, width, height });
    }
    return room;
  }
}
