// Builds elements. Strings only ever become text nodes, so no name is ever read as markup.

export const html = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Replaces a section's content, and hides it when there is none. */
export function show(section, ...children) {
  section.replaceChildren(...present(children));
  section.hidden = !section.hasChildNodes();
}

export const part = (id) => document.getElementById(id);

/** A button that looks like a link. */
export const quiet = (label, onclick) => html("button", { class: "quiet", onclick }, label);

/** A large button, for one of several ways to go on. */
export const choice = (name, hint, onclick) =>
  html("button", { onclick }, html("span", {}, name), hint && html("small", {}, hint));

/** A row of small items, with a count of any that were left out. */
export const tags = (items, { total = items.length, label } = {}) =>
  items.length &&
  html(
    "ul",
    { class: "tags", "aria-label": label },
    items.map((item) => html("li", {}, item)),
    total > items.length &&
      html("li", { class: "more" }, `and ${(total - items.length).toLocaleString("en")} more`),
  );

const present = (children) => children.flat(Infinity).filter(Boolean);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}
