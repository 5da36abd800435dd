// What the order of an answer's list means.

const IN_ORDER = ["route", "between", "in_order", "descending", "ascending"];

/** The operation that a plan ends with, as `count` in `all("line").count()`. */
function lastOperation(plan) {
  let bare = plan.replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g, "");
  while (bare.includes("(")) bare = bare.replace(/\([^()]*\)/g, "");
  return /^[\w.]+$/.test(bare) ? bare.split(".").at(-1) : null;
}

export const isInOrder = ({ plan }) => IN_ORDER.includes(lastOperation(plan ?? ""));

/** A route's edges in order, in runs that keep to one line. A path has a run for each edge. */
export function legsOf({ plan, answer, evidence: { edges } }) {
  const isRoute = Array.isArray(answer) && lastOperation(plan ?? "") === "route";
  const isChain = edges.every((edge, at) => !at || edge.source === edges[at - 1].target);
  if (!isRoute || !isChain || edges.length !== answer.length - 1) return [];
  const legs = [];
  edges.forEach((edge, at) => {
    const { source, target, relation, ...via } = edge;
    const [line] = Object.values(via);
    const isOnward = (line || relation === "link") && legs.at(-1)?.way === (line ?? relation);
    if (!isOnward) legs.push({ way: line ?? relation, line, edge, names: [answer[at]] });
    legs.at(-1).names.push(answer[at + 1]);
  });
  return legs;
}

/** The ids of the stops at which a route goes on by another line, or on foot. */
export function changesOf(reply) {
  const legs = legsOf(reply);
  return legs.some(({ line }) => line) ? legs.slice(1).map(({ edge }) => edge.source) : [];
}
