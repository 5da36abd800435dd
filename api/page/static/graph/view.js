// The graph on show: its examples, its schema and its map.

import { html, part, show } from "../dom.js";
import { Palette } from "../map/palette.js";
import { MapView } from "../map/view.js";
import * as service from "../service.js";
import { showSchema } from "./schema.js";

const MOST_AROUND = 600;

export class GraphView {
  name = null;
  palette;
  map;
  #version;
  #isWhole = false;
  #around = [];
  #go;
  /** Examples take a while on a new graph, so they outlast the question that began them. */
  #fetchingExamples = null;

  constructor({ go, inspect }) {
    this.#go = go;
    this.map = new MapView(part("map"), inspect);
  }

  clear() {
    this.name = null;
    this.#isWhole = false;
    this.#fetchingExamples?.abort();
    this.#fetchingExamples = null;
    this.map.load();
    for (const id of ["examples", "schema"]) show(part(id));
  }

  /** Shows the present version of a graph, all but its map and its examples. */
  async open(name, signal) {
    const { version } = await service.describeGraph(name, signal);
    if (name !== this.name || version !== this.#version) {
      const schema = await service.outlineGraph(name, signal);
      this.clear();
      [this.name, this.#version, this.palette] = [name, version, new Palette(schema)];
      showSchema(part("schema"), schema, this.palette);
    }
  }

  /** Of a graph that is too large to draw whole, draws the part around these nodes. */
  async mapAround(ids, signal) {
    this.#around = ids;
    await this.mapAlso([], signal);
  }

  /** Draws that part again, with these nodes too. */
  async mapAlso(ids, signal) {
    if (this.#isWhole) return;
    const around = [...ids, ...this.#around].slice(0, MOST_AROUND);
    const drawn = await service.drawMap(this.name, around, signal);
    this.#isWhole = drawn.whole;
    this.map.load(drawn, this.palette);
  }

  /** Once for each version of a graph. */
  async showExamples() {
    if (!this.name || this.#fetchingExamples) return;
    const { signal } = (this.#fetchingExamples = new AbortController());
    const item = (question) =>
      html("li", {}, html("button", { onclick: () => this.#go({ question }) }, question));
    try {
      const { examples } = await service.listExamples(this.name, signal);
      const list = [html("h2", {}, "Try asking"), html("ul", {}, examples.map(item))];
      show(part("examples"), examples.length && list);
    } catch {
      // The page works without them, and the next question tries again.
      if (!signal.aborted) this.#fetchingExamples = null;
    }
  }
}
