// Calls to the service. Paths are relative, so the page also works under a proxy's prefix.

const PATIENCE_SECONDS = 30;

const graphPath = (graph) => `v1/graphs/${encodeURIComponent(graph)}`;

export const listGraphs = (signal) => call("v1/graphs", { signal });

export const describeGraph = (graph, signal) => call(graphPath(graph), { signal });

export const outlineGraph = (graph, signal) => call(`${graphPath(graph)}/schema`, { signal });

export const listExamples = (graph, signal) => call(`${graphPath(graph)}/examples`, { signal });

export const describeNode = (graph, id, signal) =>
  call(`${graphPath(graph)}/node?${new URLSearchParams({ id })}`, { signal });

export const findNames = (graph, text, signal) =>
  call(`${graphPath(graph)}/named?${new URLSearchParams({ text })}`, { signal });

export const drawMap = (graph, around, signal) =>
  call(`${graphPath(graph)}/map`, { body: { around }, signal });

export const completeName = (graph, text, signal) =>
  call(`${graphPath(graph)}/names?${new URLSearchParams({ text })}`, { signal });

export const ask = ({ graph, question, plan, choices }, signal) =>
  call("v1/ask", {
    body: { graph, ...(plan ? { plan } : { question }), choices, explain: true },
    signal,
  });

/** Its errors have a message for the user, and the HTTP `status` if there was one. */
async function call(path, { body, signal }) {
  const token = sessionStorage.getItem("token");
  const timeout = AbortSignal.timeout(PATIENCE_SECONDS * 1000);
  const fail = () => {
    signal.throwIfAborted();
    const how = timeout.aborted
      ? `did not answer in ${PATIENCE_SECONDS} seconds`
      : "cannot be reached";
    throw new Error(`The service ${how}.`);
  };
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.any([signal, timeout]),
  }).catch(fail);
  if (response.ok) return response.json().catch(fail);
  if (response.status === 401 && (await askForToken(token))) return call(path, { body, signal });
  const { status } = response;
  const problem = await response.json().catch(() => ({}));
  // A proxy's or a router's "Not Found" says nothing of what was not found.
  const detail = problem.detail !== problem.title && problem.detail;
  const message = detail || `The service answered ${path.split("?")[0]} with status ${status}.`;
  throw Object.assign(new Error(message), { status });
}

/** Resolves to whether a token was given. It is kept until the tab closes. */
function askForToken(refused) {
  const dialog = document.querySelector("#unlock");
  const input = dialog.querySelector("input");
  if (!dialog.open) {
    if (refused) dialog.querySelector("label").textContent = "That token was refused.";
    input.value = "";
    dialog.showModal();
  }
  return new Promise((resolve) => {
    const closed = () => {
      const given = input.checkValidity();
      if (given) sessionStorage.setItem("token", input.value);
      resolve(given);
    };
    dialog.addEventListener("close", closed, { once: true });
  });
}
