// The node that was clicked: its attributes, its neighbours, and the route from the one before.

import { choice, html, quiet, show, tags } from "../dom.js";
import { cellText } from "../format.js";
import * as service from "../service.js";

export class NodeCard {
  #section;
  #graph;
  #actions;
  #node = null;
  #fetching = new AbortController();

  constructor(section, graph, actions) {
    [this.#section, this.#graph, this.#actions] = [section, graph, actions];
    addEventListener("keydown", ({ key, target }) => {
      if (key === "Escape" && this.#node && !target.matches("textarea")) this.#dismiss();
    });
  }

  async open(id) {
    this.#fetching.abort();
    const { signal } = (this.#fetching = new AbortController());
    const before = this.#node?.id === id ? null : this.#node;
    const { map } = this.#graph;
    try {
      // Set at once, so that a quick second click has its start.
      this.#node = map.stop(id) ?? null;
      const node = (this.#node = await service.describeNode(this.#graph.name, id, signal));
      const ids = [id, ...node.neighbours.flatMap(({ nodes }) => nodes.map((each) => each.id))];
      const isDrawn = ids.every((each) => map.has(each));
      if (!isDrawn) await this.#graph.mapAlso(ids, signal);
      this.#show(node, before);
      map.light({ ...map.surroundings(id), caption: `${node.name} and its neighbours` });
      if (!isDrawn || !map.shows(id)) map.frame();
    } catch (error) {
      if (signal.aborted) return;
      show(this.#section, html("p", { role: "alert" }, error.message));
    }
    this.#section.parentElement.scrollTo(0, 0);
  }

  close() {
    this.#fetching.abort();
    this.#node = null;
    show(this.#section);
  }

  #dismiss() {
    this.#keepFocus();
    this.close();
    this.#actions.closed();
  }

  #keepFocus() {
    if (this.#section.contains(document.activeElement)) this.#section.parentElement.focus();
  }

  #show(node, before) {
    const pair = ([heading, value]) => [html("dt", {}, heading), html("dd", {}, cellText(value))];
    this.#keepFocus();
    show(
      this.#section,
      html(
        "div",
        { class: "heading" },
        html("h3", {}, node.name),
        html("small", {}, this.#graph.palette.kinds.get(node.kind)?.name),
        quiet("Close", () => this.#dismiss()),
      ),
      this.#route(before, node),
      html(
        "dl",
        {},
        node.attributes.map(pair),
        node.neighbours.map((each) => this.#neighbours(each)),
      ),
      !node.whole && html("small", {}, "Some of it could not be fetched."),
      quiet("Add its name to the question", () => this.#actions.insertName(node.name)),
    );
  }

  #neighbours({ relation, label, direction, count, nodes }) {
    const button = ({ id, name }) =>
      html("button", { onclick: () => this.#actions.inspect(id) }, name);
    const heading = { forward: `${label} →`, backward: `← ${label}` }[direction] ?? label;
    const colour = this.#graph.palette.relations.get(relation)?.colour;
    return [
      html("dt", { class: "relation", "--colour": colour }, heading),
      html("dd", {}, tags(nodes.map(button), { total: count }) || cellText(count)),
    ];
  }

  /** It is asked by a plan with ids, so no name can be misread or need choosing. */
  #route(from, to) {
    const { map } = this.#graph;
    if (!map.stop(to.id)) return null;
    const noun = map.hasLines ? "route" : "path";
    if (!from || map.isLine(from.id))
      return html("small", {}, `Click another for the ${noun} between them.`);
    const find = ({ kind, name, id }) => `find(${quoted(kind)}, ${quoted(name)}, id=${quoted(id)})`;
    const question = `What is the shortest ${noun} from ${from.name} to ${to.name}?`;
    const ask = () => this.#actions.go({ question, plan: `${find(from)}.route(${find(to)})` });
    return html(
      "div",
      { class: "choices" },
      choice(`Show the ${noun} from ${from.name} to ${to.name}`, "", ask),
    );
  }
}

const quoted = (text) => JSON.stringify(text);
