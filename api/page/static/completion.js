// Offers names under the question box, as the ARIA combobox pattern describes.

import { html, show } from "./dom.js";

const PAUSE_MS = 60;
const CONTEXT = 100;
const WORD = /^[\p{L}\p{N}]/u;

export class Completion {
  #box;
  #list;
  #lookUp;
  #offer = { typed: "", names: [] };
  #active = -1;
  #pending = new AbortController();

  /** `lookUp(text, signal)` resolves to the names that the text may be about to end with. */
  constructor(box, list, lookUp) {
    this.#box = box;
    this.#list = list;
    this.#lookUp = lookUp;
    box.addEventListener("input", () => this.#update());
    box.addEventListener("keydown", (event) => this.#onKey(event));
    box.addEventListener("blur", () => this.close());
    box.addEventListener("click", () => this.close());
    // Or the box would lose focus, and close the list, before the click lands.
    list.addEventListener("mousedown", (event) => event.preventDefault());
  }

  close() {
    this.#pending.abort();
    this.#present({ typed: "", names: [] });
  }

  get #beforeCaret() {
    return this.#box.value.slice(0, this.#box.selectionStart);
  }

  async #update() {
    this.#pending.abort();
    const { signal } = (this.#pending = new AbortController());
    this.#activate(-1);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    try {
      const { typed, names } = await this.#lookUp(this.#beforeCaret.slice(-CONTEXT), signal);
      const finished = names.length === 1 && names[0].name === typed;
      this.#present({ typed, names: finished ? [] : names });
    } catch {
      // Completion is a convenience. Asking will report what is wrong.
      if (!signal.aborted) this.close();
    }
  }

  #present({ typed, names }) {
    this.#offer = { names, start: this.#box.selectionStart - typed.length };
    const options = names.map(({ name, kind }, at) =>
      html(
        "li",
        { id: `completion-${at}`, role: "option", onclick: () => this.#accept(at) },
        html("span", {}, name),
        html("small", {}, kind),
      ),
    );
    show(this.#list, options);
    this.#box.setAttribute("aria-expanded", options.length > 0);
    this.#activate(-1);
  }

  #activate(at) {
    this.#active = at;
    [...this.#list.children].forEach((option, index) => {
      option.setAttribute("aria-selected", index === at);
    });
    if (at < 0) this.#box.removeAttribute("aria-activedescendant");
    else this.#box.setAttribute("aria-activedescendant", `completion-${at}`);
  }

  #accept(at) {
    const { names, start } = this.#offer;
    const { value, selectionStart } = this.#box;
    const end = selectionStart + overlap(names[at].name, value.slice(selectionStart));
    const space = end === value.length || WORD.test(value.slice(end)) ? " " : "";
    this.#box.setRangeText(names[at].name + space, start, end, "end");
    this.close();
  }

  #onKey(event) {
    const count = this.#offer.names.length;
    if (!count || event.isComposing) return;
    if (event.key === "ArrowDown") this.#activate((this.#active + 1) % count);
    else if (event.key === "ArrowUp")
      this.#activate((Math.max(this.#active, 0) + count - 1) % count);
    else if (["Enter", "Tab"].includes(event.key) && this.#active >= 0) this.#accept(this.#active);
    else {
      if (["Escape", "ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key)) this.close();
      return;
    }
    event.preventDefault();
  }
}

/** How much of the text after the caret is already part of the name, up to the end of a word. */
function overlap(name, after) {
  const bare = (text) =>
    text
      .normalize("NFKD")
      .replace(/[\p{M}'’.]/gu, "")
      .toLowerCase();
  const ends = [...after.matchAll(/[\p{L}\p{N}'’]+/gu)].map((word) => word.index + word[0].length);
  const fits = (end, at) => {
    const [whole, rest] = [bare(name), bare(after.slice(0, end))];
    // The word that the caret is in may be unfinished; further words must finish the name.
    return whole.endsWith(rest) || (at === 0 && WORD.test(after) && whole.includes(rest));
  };
  return ends.findLast(fits) ?? 0;
}
