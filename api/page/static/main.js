// The page. Its state is its address (graph, question, choices), so any view can be shared.

import { Completion } from "./completion.js";
import { html, show } from "./dom.js";
import { MapView } from "./map.js";
import { Reasoning, rowsRead } from "./reasoning.js";
import { showCypher, showReply } from "./reply.js";
import * as service from "./service.js";

const MOST_AROUND = 600;
const FOR_DRAWING = ["x", "y", "latitude", "longitude", "colour"];
const PLURALS = new Map(Object.entries({ station: "stations", line: "lines" }));

const part = (id) => document.getElementById(id);
const [picker, form, box] = ["graph", "ask", "question"].map(part);

const map = new MapView(part("map"), insertName);
const reasoning = new Reasoning(part("reasoning"), lightStep);
const completion = new Completion(box, part("completions"), (text, signal) =>
  service.completeName(picker.value, text, signal),
);

let defaultGraph;
/** The graph on show: its name and version, and whether the map holds all of it. */
let shown = {};
let reply = null;
let rendering = new AbortController();

function readAddress() {
  const query = new URLSearchParams(location.search);
  const ids = query.getAll("id");
  const choices = query.getAll("name").map((name, at) => [name, ids[at] ?? ""]);
  return {
    graph: query.get("graph") ?? defaultGraph,
    question: query.get("q") ?? "",
    choices: Object.fromEntries(choices),
  };
}

function go({ graph = picker.value, question = "", choices = {} }) {
  const query = new URLSearchParams({ graph, ...(question && { q: question }) });
  for (const [name, id] of Object.entries(choices)) {
    query.append("name", name);
    query.append("id", id);
  }
  if (`?${query}` !== location.search) history.pushState(null, "", `?${query}`);
  // The button that led here is about to be replaced, and would take the focus with it.
  if (document.activeElement.closest("main")) document.querySelector("main").focus();
  render();
}

async function render() {
  rendering.abort();
  const { signal } = (rendering = new AbortController());
  const asked = readAddress();
  picker.value = asked.graph;
  box.value = asked.question;
  document.title = `${asked.question || asked.graph} · macgraph`;
  completion.close();
  show(part("problem"));
  document.body.setAttribute("aria-busy", true);
  try {
    const [graph, answer] = await Promise.all([
      service.describeGraph(asked.graph, signal),
      asked.question ? service.ask(asked, signal) : null,
    ]);
    showGraph(graph);
    showAnswer(answer, asked);
    await showMap(graph, signal);
  } catch (error) {
    if (signal.aborted) return;
    showAnswer(null, asked);
    map.light({});
    show(part("problem"), error.message);
  }
  document.body.setAttribute("aria-busy", false);
}

function showGraph({ examples, kinds, attributes }) {
  const example = (question) =>
    html("li", {}, html("button", { onclick: () => go({ question }) }, question));
  show(
    part("examples"),
    examples.length && [html("h2", {}, "Try asking"), html("ul", {}, examples.map(example))],
  );
  const askable = attributes.filter((name) => !FOR_DRAWING.includes(name));
  const size = ([kind, count]) =>
    html(
      "div",
      {},
      html("dt", {}, PLURALS.get(kind) ?? kind),
      html("dd", {}, count.toLocaleString("en")),
    );
  show(
    part("about"),
    html("h2", {}, "In this graph"),
    html("dl", {}, Object.entries(kinds).map(size)),
    html(
      "ul",
      { class: "tags", "aria-label": "Attributes" },
      askable.map((name) => html("li", {}, name)),
    ),
  );
}

function showAnswer(answer, asked) {
  reply = answer;
  // A live region that is hidden announces nothing, so this one is only ever emptied.
  if (reply) showReply(part("reply"), reply, asked, go);
  else part("reply").replaceChildren();
  reasoning.show(asked.question, reply?.steps ?? []);
  showCypher(part("cypher"), reply?.cypher);
  document.querySelector("main").scrollTo(0, 0);
}

async function showMap({ name, version }, signal) {
  if (name !== shown.name || version !== shown.version || !shown.whole) {
    const drawn = await service.drawMap(
      name,
      reply ? involved().slice(0, MOST_AROUND) : [],
      signal,
    );
    shown = { name, version, whole: drawn.whole };
    map.load(drawn);
  }
  lightEvidence();
}

/** The nodes that the question names. Mere suggestions count only while they are on offer. */
function named() {
  const meant = reply.mentions.filter(
    ({ match }) => match !== "none" || reply.status === "unknown_name",
  );
  return meant.flatMap((mention) => mention.candidates.map(({ id }) => id));
}

/** The nodes that a map of part of the graph should hold, the most important first. */
function involved() {
  const read = (reply.steps ?? []).filter((step) => step.size <= step.rows.length);
  const rows = read.flatMap((step) => step.rows.map(({ id }) => id));
  return [...new Set([...named(), ...reply.evidence.nodes, ...rows])].filter(Boolean);
}

function lightEvidence() {
  if (reply) {
    const { nodes, edges } = reply.evidence;
    const ids = [...named(), ...nodes];
    const caption = reply.status === "answered" ? "Evidence for the answer" : "Names that fit";
    map.light({ weights: new Map(ids.map((id) => [id, 1])), edges, named: named(), caption });
  } else map.light({});
  map.frame();
}

function lightStep(step, at) {
  if (!step) return lightEvidence();
  const read = rowsRead(step);
  const share =
    read.length && step.size > read.length ? ` (top ${read.length} of ${step.size})` : "";
  map.light({
    weights: new Map(read.map(({ id, attention }) => [id, attention])),
    edges: crossed(step),
    named: named(),
    caption: `Step ${at + 1}: ${step.does}${share}`,
    step: true,
  });
  map.reveal();
}

/** A reply has one list of edges, so they belong to a step only if no other step moved. */
function crossed(step) {
  if (step.soft) return step.rows.flatMap((row) => row.edge ?? []);
  const moves = reply.steps.filter(({ focus }) => focus.edges !== null);
  const isOnlyMove = moves.length === 1 && moves[0] === step;
  return step.op === "route" || isOnlyMove ? reply.evidence.edges : [];
}

function insertName(name) {
  const space = /(^|\s)$/.test(box.value.slice(0, box.selectionStart)) ? "" : " ";
  box.setRangeText(`${space}${name} `, box.selectionStart, box.selectionEnd, "end");
  box.focus();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  go({ question: box.value.replace(/\s+/g, " ").trim() });
});
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.defaultPrevented || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
});
picker.addEventListener("change", () => go({}));
addEventListener("popstate", render);
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("textarea, input")) return;
  event.preventDefault();
  box.focus();
  box.select();
});

try {
  const listing = await service.listGraphs();
  defaultGraph = listing.default;
  picker.append(...listing.graphs.map(({ name }) => html("option", { value: name }, name)));
  await render();
} catch (error) {
  show(part("problem"), error.message);
}
