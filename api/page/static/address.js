// What is asked lives in the address, so that any view can be shared, and Back works.

/** A `plan` is answered in place of its question, which is then only shown. */
export function readAddress() {
  const query = new URLSearchParams(location.search);
  const ids = query.getAll("id");
  const choices = query.getAll("name").map((name, at) => [name, ids[at] ?? ""]);
  return {
    graph: query.get("graph") ?? "",
    question: query.get("q")?.trim() ?? "",
    plan: query.get("plan") ?? "",
    choices: Object.fromEntries(choices),
  };
}

export function writeAddress({ graph, question, plan, choices = {} }) {
  const given = Object.entries({ graph, q: question, plan }).filter(([, value]) => value);
  const query = new URLSearchParams(given);
  for (const [name, id] of Object.entries(choices)) {
    query.append("name", name);
    query.append("id", id);
  }
  if (`?${query}` !== location.search) history.pushState(null, "", `?${query}`);
}
