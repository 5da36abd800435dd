// The reply: its sentence, how the question was read, its list or table, and the ways on.

import { choice, html, show } from "../dom.js";
import { chooseAgain, nameChoices } from "./choices.js";
import { copyButton } from "./copy.js";
import { answerList } from "./lists.js";
import { marked } from "./marks.js";
import { answerTable } from "./table.js";

const STATUS_WORDS = {
  answered: "Answered",
  unknown_name: "Unknown name",
  ambiguous: "Which one?",
  unsupported: "Cannot answer",
  unsure: "Not sure",
  too_costly: "Too costly",
};
const LONG_SENTENCE = 140;

/** `go` asks something else, and `map` knows the colours of a route. */
export function showReply(section, reply, asked, { go, map }) {
  const { status, reading, confidence, verified, suggestions } = reply;
  // A sentence ends with any suggestions, which are buttons here.
  const [text] = reply.text.split(` Try “${suggestions[0]?.reading}”`);
  const wasRead = !asked.plan && ["answered", "unsure"].includes(status);
  const choices = nameChoices(reply, asked, go);
  show(
    section,
    html(
      "div",
      { class: "heading" },
      html("span", { class: `status ${status}` }, STATUS_WORDS[status] ?? status),
      wasRead && html("small", {}, `${Math.floor(confidence * 100)}% confident`),
      verified && html("small", {}, "verified"),
      copyButton("Copy link", () => location.href),
    ),
    // The buttons say all that the sentence would.
    !(status === "ambiguous" && choices) &&
      html("p", { class: text.length > LONG_SENTENCE ? "sentence long" : "sentence" }, text),
    notUnderstood(reply, asked),
    choices,
    // A link may pair any question with a plan, so only the very same words go without saying.
    reading &&
      reading !== asked.question &&
      !["unsure", "ambiguous"].includes(status) &&
      html("p", { class: "reading" }, "Read as ", html("q", {}, reading)),
    chooseAgain(asked, go),
    otherQuestions(reply, go),
    reply.columns ? answerTable(reply, asked.graph) : answerList(reply, map),
  );
}

function notUnderstood({ unread, status }, { question }) {
  if (!unread.length) return null;
  const heading = status === "answered" ? "Not used" : "Not understood";
  return html("div", { class: "unread" }, html("h2", {}, heading), marked(question, unread));
}

/** Each is asked by its plan, so it is not read again, and cannot be in doubt again. */
function otherQuestions({ status, reading, plan, alternatives, suggestions }, go) {
  const readings = [...(status === "unsure" && plan ? [{ reading, plan }] : []), ...alternatives];
  const group = (heading, offers) =>
    offers.length &&
    html(
      "div",
      { class: "choices", role: "group", "aria-label": heading },
      html("h2", {}, heading),
      offers.map(({ reading, plan }) => choice(reading, "", () => go({ question: reading, plan }))),
    );
  return [group("Did you mean", readings), group("You could ask", suggestions)];
}
