// What a reply, or one of its steps, lights on the map.

import { changesOf } from "./order.js";
import { rowsRead } from "./steps.js";

/** The ids that a reply's mentions stand for. Mere suggestions count only while on offer. */
export function mentioned({ mentions, status }) {
  const meant = mentions.filter(({ match }) => match !== "none" || status === "unknown_name");
  return meant.flatMap(({ candidates }) => candidates.map(({ id }) => id));
}

/** The nodes that a map of part of the graph should hold, the most important first. */
export function involved(reply, named) {
  const read = reply.steps.filter((step) => step.size <= step.rows.length);
  const rows = read.flatMap((step) => step.rows.map(({ id }) => id));
  return [...new Set([...named, ...reply.evidence.nodes, ...rows])];
}

export function replyLight(reply, named, map) {
  const { nodes, edges } = reply.evidence;
  if (reply.status !== "answered") {
    return { weights: strength(named, 1), named, caption: "What the question names" };
  }
  // What an answer keeps away from is no evidence. Such a node is only labelled, and a line not lit.
  const aside = named.filter((id) => map.stop(id));
  return {
    weights: new Map([...strength(aside, 0), ...strength(nodes, 1)]),
    edges,
    named: named.filter((id) => nodes.includes(id)),
    changes: changesOf(reply),
    caption: "Evidence for the answer",
  };
}

export function stepLight(reply, step, at) {
  const read = rowsRead(step);
  const edges = crossed(reply, step);
  const share =
    read.length && step.size > read.length ? ` (top ${read.length} of ${step.size})` : "";
  return {
    weights: new Map(read.map(({ id, attention }) => [id, attention])),
    edges,
    named: mentioned(reply),
    changes: edges.length ? changesOf(reply) : [],
    caption: `Step ${at + 1}: ${step.does}${share}`,
    step: true,
  };
}

/** A reply has one list of edges, so they belong to a step only if no other step moved. */
function crossed({ steps, evidence }, step) {
  if (step.soft) return step.rows.flatMap((row) => row.edge ?? []);
  const moves = steps.filter(({ focus }) => focus.edges !== null);
  const isOnlyMove = moves.length === 1 && moves[0] === step;
  return step.op === "route" || isOnlyMove ? evidence.edges : [];
}

const strength = (ids, weight) => new Map(ids.map((id) => [id, weight]));
