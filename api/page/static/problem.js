// What went wrong with a request, and the ways on from there.

import { choice, html, show } from "./dom.js";

export function showProblem(section, error, { asked, listing, go }) {
  const names = listing?.graphs.map(({ name }) => name);
  const isUnknown = error.status === 404 && names;
  const hasChoices = error.status === 422 && Object.keys(asked.choices).length;
  const instead = (graph) =>
    choice(`Open ${graph}`, "", () => go({ graph, question: asked.question }));
  show(
    section,
    html(
      "p",
      { role: "alert" },
      isUnknown ? `No graph is called “${asked.graph}”.` : error.message,
    ),
    html(
      "div",
      { class: "choices" },
      isUnknown && names.filter((name) => name !== asked.graph).map(instead),
      hasChoices && choice("Ask without the choices", "", () => go({ ...asked, choices: {} })),
      error.status !== 422 && choice("Try again", "", () => go(asked)),
    ),
  );
}
