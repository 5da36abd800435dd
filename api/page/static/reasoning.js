// Steps through the network's reasoning: the words attended to, the rows read, and the focus.

import { counted, html, show } from "./dom.js";

/** Focus has no bounds, so its bar only ever nears the end. This much fills half. */
const HALF_GAUGE = 5;
/** Attention that is spread evenly should look pale, so full shade needs at least this much. */
const FULL_SHADE = 0.35;
const MOST_ROWS = 6;
const PLAY_MS = 1400;
const KEY_MOVES = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

export class Reasoning {
  #section;
  #onStep;
  #steps = [];
  #items = [];
  #at = null;
  #timer = null;
  #play = html("button", { class: "quiet", onclick: () => this.#togglePlay() });

  /** `onStep(step, index)` is called with the open step, or with null when none is open. */
  constructor(section, onStep) {
    this.#section = section;
    this.#onStep = onStep;
  }

  show(question, steps) {
    this.#stop();
    this.#steps = steps;
    this.#at = null;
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
      this.#stop();
      this.#open(at === this.#at ? null : at);
    };
    const low = !step.soft && step.focus.nodes <= 0;
    return html(
      "li",
      { class: low ? "low" : null },
      html(
        "button",
        { "aria-expanded": false, onclick },
        html("span", { class: "number" }, String(at + 1)),
        html("span", { class: "does" }, step.does),
        html("small", {}, counted(step.size, "row")),
      ),
      html(
        "div",
        { class: "detail", hidden: "" },
        shadedWords(question, step.words),
        rowTags(step),
        gauge("Node focus", step.focus.nodes, step.soft),
        gauge("Edge focus", step.focus.edges, step.soft),
        step.algorithm &&
          html("small", {}, "The network chose this step; a graph algorithm ran it."),
      ),
    );
  }

  #open(at) {
    this.#at = at;
    this.#items.forEach((item, index) => {
      item.firstChild.setAttribute("aria-expanded", index === at);
      item.lastChild.hidden = index !== at;
    });
    this.#items[at]?.scrollIntoView({ block: "nearest" });
    this.#onStep(this.#steps[at] ?? null, at);
  }

  #onKey(event) {
    if (event.key !== "Escape" && !(event.key in KEY_MOVES)) return;
    event.preventDefault();
    this.#stop();
    if (event.key === "Escape") return this.#open(null);
    const from = this.#items.findIndex((item) => item.contains(event.target));
    const to = from + (this.#at === null ? 0 : KEY_MOVES[event.key]);
    if (!this.#items[to]) return;
    this.#items[to].firstChild.focus();
    this.#open(to);
  }

  #togglePlay() {
    if (this.#timer) return this.#stop();
    this.#play.textContent = "Pause";
    this.#open(0);
    this.#timer = setInterval(() => {
      const more = this.#at + 1 < this.#steps.length;
      if (!more) this.#stop();
      this.#open(more ? this.#at + 1 : null);
    }, PLAY_MS);
  }

  #stop() {
    clearInterval(this.#timer);
    this.#timer = null;
    this.#play.textContent = "Play the steps";
  }
}

/** The question, with each word shaded by its share of the step's attention. */
function shadedWords(question, words) {
  const letters = [...question]; // Offsets count code points.
  const most = Math.max(FULL_SHADE, ...words.map((word) => word.weight));
  const parts = [];
  let done = 0;
  for (const { start, end, weight } of words) {
    const attributes = { "--weight": weight / most, title: `${Math.round(weight * 100)}%` };
    parts.push(letters.slice(done, start).join(""));
    parts.push(html("mark", attributes, letters.slice(start, end).join("")));
    done = end;
  }
  return html("p", { class: "words" }, parts, letters.slice(done).join(""));
}

function rowTags(step) {
  const read = rowsRead(step).slice(0, MOST_ROWS);
  if (!read.length) return null;
  const more = step.size - read.length;
  return html(
    "ul",
    { class: "tags", "aria-label": "Rows read" },
    read.map((row) => html("li", { title: `${row.kind}, ${row.attention.toFixed(2)}` }, row.name)),
    more > 0 && html("li", { class: "more" }, `and ${more.toLocaleString("en")} more`),
  );
}

/** The rows of a soft step share one softmax, so each that is listed counts. */
export const rowsRead = ({ rows, soft }) => rows.filter((row) => soft || row.attention > 0.5);

/**
 * Focus is the best raw score of any row: above zero, the step found what it looked for. In a soft
 * step zero means nothing, since the network learnt for itself how much is enough.
 */
function gauge(label, focus, soft) {
  if (focus === null) return null;
  const share = focus / (Math.abs(focus) + HALF_GAUGE);
  const score = `${focus > 0 ? "+" : "−"}${Math.abs(focus).toFixed(1)}`;
  const tone = focus > 0 ? "found" : "low";
  const verdict = soft ? "" : tone;
  const meter = {
    role: "meter",
    "aria-label": label,
    "aria-valuemin": -1,
    "aria-valuemax": 1,
    "aria-valuenow": share.toFixed(2),
    "aria-valuetext": soft ? score : `${score}, ${verdict}`,
    "--share": Math.abs(share),
  };
  return html(
    "div",
    { class: `gauge ${tone}` },
    html("span", {}, label),
    html("div", meter),
    html("b", {}, `${score} ${verdict}`),
  );
}
