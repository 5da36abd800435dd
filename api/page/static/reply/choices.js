// Settling a name. A choice goes by its mention's place, so the same name twice is two choices.

import { choice, html, quiet } from "../dom.js";
import { marked } from "./marks.js";

/** The candidates for one mention that is ambiguous or unknown. Any next one follows a click. */
export function nameChoices({ status, text, mentions }, asked, go) {
  const wanted = { ambiguous: "several", unknown_name: "none" }[status];
  const open = mentions.filter(({ match, candidates }) => match === wanted && candidates.length);
  const mention = open.find((each) => text.includes(`“${each.text}”`));
  if (!mention || (asked.plan && status !== "ambiguous")) return null;

  const settle = ({ id }) => go({ ...asked, choices: { ...asked.choices, [keyOf(mention)]: id } });
  const respell = ({ name }) => {
    const letters = [...asked.question].toSpliced(mention.start, mention.end - mention.start, name);
    const question = letters.join("");
    go({ question, choices: keptChoices(asked, mentions, question) });
  };
  const [heading, pick] =
    status === "ambiguous"
      ? [`Which “${mention.text}”?`, settle]
      : [`Instead of “${mention.text}”`, respell];
  return html(
    "div",
    { class: "choices", role: "group", "aria-label": heading },
    html("h2", {}, heading),
    status === "ambiguous" && !asked.plan && marked(asked.question, [mention]),
    mention.candidates.map((each) => choice(each.name, each.hint, () => pick(each))),
  );
}

export const chooseAgain = (asked, go) =>
  Object.keys(asked.choices).length && quiet("Choose again", () => go({ ...asked, choices: {} }));

/** The choices that still hold in an edited question: those of names outside the edit. */
export function keptChoices(asked, mentions, question) {
  if (asked.plan) return {};
  const [before, after] = [[...asked.question], [...question]];
  const head = sharedLength(before, after);
  const tail = sharedLength(before.slice(head).reverse(), after.slice(head).reverse());
  const kept = {};
  for (const mention of mentions) {
    const id = asked.choices[keyOf(mention)];
    const shift = mention.end <= head ? 0 : after.length - before.length;
    const [start, end] = [mention.start + shift, mention.end + shift];
    const isOutside = mention.end <= head || mention.start >= before.length - tail;
    const hasGrown = /[\p{L}\p{N}]/u.test((after[start - 1] ?? "") + (after[end] ?? ""));
    if (id !== undefined && isOutside && !hasGrown) kept[keyOf({ start })] = id;
  }
  return kept;
}

const keyOf = ({ start }) => `@${start}`;

function sharedLength(a, b) {
  const at = a.findIndex((letter, index) => letter !== b[index]);
  return at < 0 ? a.length : at;
}
