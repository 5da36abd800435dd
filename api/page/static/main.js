// The page: it shows what the address asks, and its controls change the address.

import { readAddress, writeAddress } from "./address.js";
import { Completion } from "./completion.js";
import { html, part, show } from "./dom.js";
import { GraphView } from "./graph/view.js";
import { NodeCard } from "./graph/node.js";
import { showProblem } from "./problem.js";
import { keptChoices } from "./reply/choices.js";
import { showCypher } from "./reply/cypher.js";
import { involved, mentioned, replyLight, stepLight } from "./reply/lighting.js";
import { showReply } from "./reply/reply.js";
import { Steps } from "./reply/steps.js";
import * as service from "./service.js";

/** The last reply stays so long, which spares a quick answer the flicker. */
const LINGER_MS = 200;

const [picker, form, box] = ["graph", "ask", "question"].map(part);
const main = document.querySelector("main");

const graph = new GraphView({ go, inspect });
const card = new NodeCard(part("node"), graph, { go, inspect, insertName, closed: lightReply });
const steps = new Steps(part("reasoning"), lightStep);
const completion = new Completion(box, part("completions"), (text, signal) =>
  service.completeName(asked.graph, text, signal),
);

let listing = null;
let asked = readAddress();
let reply = null;
/** The ids of the nodes that the question names. */
let named = [];
let rendering = new AbortController();

function go(next) {
  writeAddress({ graph: asked.graph, ...next });
  navigate();
}

function navigate() {
  // What was typed and not yet asked outlasts a change of graph.
  const next = readAddress();
  if (next.question || box.value === asked.question) box.value = next.question;
  completion.close();
  render();
}

async function render() {
  rendering.abort();
  const { signal } = (rendering = new AbortController());
  // The button that led here is about to be replaced, and would take the focus with it.
  if (main.contains(document.activeElement)) main.focus();
  asked = readAddress();
  if ((asked.graph || listing?.default) !== graph.name) graph.clear();
  card.close();
  steps.pause();
  show(part("problem"));
  document.body.setAttribute("aria-busy", true);
  const lingering = setTimeout(showWaiting, LINGER_MS, signal);
  let [answer, problem] = [null, null];
  try {
    await settleGraph(signal);
    await graph.open(asked.graph, signal);
    try {
      if (asked.question || asked.plan) answer = await service.ask(asked, signal);
    } catch (error) {
      if (error.status !== 422) throw error;
      problem = error; // Only the question is at fault, so the map can still be had.
    }
    await graph.mapAround(answer ? await locate(answer, signal) : [], signal);
  } catch (error) {
    problem = error;
  }
  if (signal.aborted) return;
  clearTimeout(lingering);
  showAnswer(answer);
  if (problem) showProblem(part("problem"), problem, { asked, listing, go });
  document.body.setAttribute("aria-busy", false);
  graph.showExamples(); // Last, so that checking them holds nothing up.
}

/** Makes the picker and the title say which graph is asked about. */
async function settleGraph(signal) {
  const names = () => listing?.graphs.map(({ name }) => name) ?? [];
  if (!names().includes(asked.graph || listing?.default))
    listing = await service.listGraphs(signal);
  asked.graph ||= listing.default;
  const option = (name) => html("option", { value: name }, name);
  show(picker, [...new Set([...names(), asked.graph])].map(option));
  picker.value = asked.graph;
  document.title = `${asked.question || asked.graph} · macgraph`;
}

/** Notes what the question names, and returns the nodes that its map should hold. */
async function locate(answer, signal) {
  named = mentioned(answer);
  if (answer.status === "answered") return involved(answer, named);
  // A question that could not be read has no mentions, though it may well name nodes or kinds.
  const { nodes, samples } = await service.findNames(asked.graph, asked.question, signal);
  if (!answer.mentions.length) named = nodes.map(({ id }) => id);
  return [...named, ...(nodes.length ? [] : samples)];
}

function showWaiting(signal) {
  if (signal.aborted) return;
  showAnswer(null);
  part("reply").append(html("p", { class: "waiting" }, "Waiting for the service…"));
}

function showAnswer(answer) {
  reply = answer;
  // A live region that is hidden announces nothing, so this one is only ever emptied.
  if (reply) showReply(part("reply"), reply, asked, { go, map: graph.map });
  else part("reply").replaceChildren();
  steps.show(asked.question, reply?.steps ?? []);
  showCypher(part("cypher"), reply?.cypher);
  lightReply();
  main.scrollTo(0, 0);
}

function lightReply() {
  graph.map.light(reply ? replyLight(reply, named, graph.map) : {});
  if (reply || !asked.question) graph.map.frame();
}

function lightStep(step, at) {
  card.close();
  if (!step) return lightReply();
  graph.map.light(stepLight(reply, step, at));
  graph.map.reveal();
}

function inspect(id) {
  steps.pause();
  card.open(id);
}

function insertName(name) {
  const space = /(^|\s)$/.test(box.value.slice(0, box.selectionStart)) ? "" : " ";
  box.setRangeText(`${space}${name} `, box.selectionStart, box.selectionEnd, "end");
  box.focus();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const question = box.value.replace(/\s+/g, " ").trim();
  if (question === asked.question) go(asked);
  else go({ question, choices: keptChoices(asked, reply?.mentions ?? [], question) });
});
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.defaultPrevented || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
});
picker.addEventListener("change", () => go({ graph: picker.value }));
addEventListener("popstate", navigate);
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("textarea, input")) return;
  event.preventDefault();
  box.focus();
  box.select();
});

box.value ||= asked.question; // Something may have been typed while the scripts loaded.
render();
