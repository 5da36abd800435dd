// Steps through the reasoning: what each step gave, the words attended to, and the focus.

import { html, quiet, show, tags } from "../dom.js";
import { gauge } from "./gauge.js";
import { marked } from "./marks.js";

/** Attention that is spread evenly should look pale, so full shade needs at least this much. */
const FULL_SHADE = 0.35;
const MOST_ROWS = 6;
const PLAY_MS = 4500;
const KEY_MOVES = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

export class Steps {
  #section;
  #onStep;
  #steps = [];
  #items = [];
  #at = null;
  #timer = null;
  #play = quiet("", () => this.#togglePlay());

  /** `onStep(step, index)` is called with the open step, or with null when none is open. */
  constructor(section, onStep) {
    this.#section = section;
    this.#onStep = onStep;
  }

  show(question, steps) {
    this.#steps = steps;
    this.#at = null;
    this.pause();
    this.#items = steps.map((step, at) => this.#item(question, step, at));
    show(
      this.#section,
      steps.length && [
        html("div", { class: "heading" }, html("h2", {}, "Reasoning"), this.#play),
        html("ol", { class: "steps", onkeydown: (event) => this.#onKey(event) }, this.#items),
      ],
    );
  }

  #item(question, step, at) {
    const onclick = () => {
      this.pause();
      this.#open(at === this.#at ? null : at);
    };
    const low = !step.soft && !step.size;
    return html(
      "li",
      { class: low ? "low" : null },
      html(
        "button",
        { "aria-expanded": false, onclick },
        html("span", { class: "number" }, String(at + 1)),
        html("span", { class: "does" }, step.does),
        html("span", { class: "result" }, step.result),
      ),
      html("div", { class: "detail", hidden: "" }, detail(question, step)),
    );
  }

  #open(at) {
    this.#at = at;
    this.#items.forEach((item, index) => {
      item.firstChild.setAttribute("aria-expanded", index === at);
      item.lastChild.hidden = index !== at;
    });
    this.#items[at]?.scrollIntoView({ block: "nearest" });
    this.#label();
    this.#onStep(this.#steps[at] ?? null, at);
  }

  #onKey(event) {
    if (event.key !== "Escape" && !(event.key in KEY_MOVES)) return;
    event.preventDefault();
    this.pause();
    if (event.key === "Escape") return this.#open(null);
    const from = this.#items.findIndex((item) => item.contains(event.target));
    const to = from + (this.#at === null ? 0 : KEY_MOVES[event.key]);
    if (!this.#items[to]) return;
    this.#items[to].firstChild.focus();
    this.#open(to);
  }

  /** Goes on from the step that is open. */
  #togglePlay() {
    if (this.#timer) return this.pause();
    this.#open(this.#at ?? 0);
    this.#timer = setInterval(() => {
      const more = this.#at + 1 < this.#steps.length;
      if (!more) this.pause();
      this.#open(more ? this.#at + 1 : null);
    }, PLAY_MS);
    this.#label();
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = null;
    this.#label();
  }

  #label() {
    this.#play.textContent = this.#timer
      ? "Pause"
      : this.#at === null
        ? "Play the steps"
        : "Play from here";
  }
}

/** The rows of a soft step share one softmax, so each that is listed counts. */
export const rowsRead = ({ rows, soft }) => rows.filter((row) => soft || row.attention > 0.5);

function detail(question, step) {
  const { words, focus, size, soft, algorithm } = step;
  const most = Math.max(FULL_SHADE, ...words.map(({ weight }) => weight));
  const shade = ({ weight }) => ({
    "--weight": weight / most,
    title: `${Math.round(weight * 100)}%`,
  });
  const names = rowsRead(step)
    .slice(0, MOST_ROWS)
    .map(({ name }) => name);
  return [
    words.length && [
      marked(question, words, shade),
      html("small", {}, "Shading shows which words made the network choose this."),
    ],
    // The result already names a few.
    (soft || size > 3) && tags(names, { total: size, label: "Rows read" }),
    gauge("Nodes", focus.nodes, step),
    gauge("Edges", focus.edges, step),
    html("small", {}, "The gauge shows how well the best row matched."),
    algorithm && html("small", {}, "A graph algorithm ran this step."),
  ];
}
