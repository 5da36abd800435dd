// An answer that is a table: sortable, with bars where they fit, and its download.

import { html, quiet } from "../dom.js";
import { cellText, compare, counted } from "../format.js";
import { downloadCsv } from "./csv.js";

const MOST_CHARTED_COLUMNS = 3;
/** Bars start at zero, so figures as alike as years would all look the same. */
const TOO_ALIKE = 0.95;

export function answerTable({ columns, answer, total }, graph) {
  if (!answer?.length) return null;
  const isNumeric = columns.map((_, at) => answer.some((row) => typeof row[at] === "number"));
  const chart = chartOf(answer, isNumeric);
  const body = html("tbody", {});
  let rows = answer;

  const cell = (value, at) => [
    html("td", { class: isNumeric[at] ? "number" : null }, cellText(value)),
    at === chart?.at &&
      html("td", { class: "chart" }, html("div", { "--share": (value ?? 0) / chart.most })),
  ];
  const fill = () => body.replaceChildren(...rows.map((row) => html("tr", {}, row.map(cell))));
  const sortBy = (at) => {
    // Numbers start with the highest, and names with A.
    const now = headings[at].getAttribute("aria-sort");
    const descending = now ? now === "ascending" : isNumeric[at];
    for (const heading of headings) heading.removeAttribute("aria-sort");
    headings[at].setAttribute("aria-sort", descending ? "descending" : "ascending");
    rows = answer.toSorted((a, b) => order(a[at], b[at], descending ? -1 : 1));
    fill();
  };
  const headings = columns.map((name, at) =>
    html(
      "th",
      { class: isNumeric[at] ? "number" : null, colspan: at === chart?.at ? 2 : null },
      html("button", { onclick: () => sortBy(at) }, name),
    ),
  );
  fill();

  const size = counted(total ?? answer.length, "row");
  return [
    html(
      "div",
      { class: "table", tabindex: 0 },
      html("table", {}, html("thead", {}, html("tr", {}, headings)), body),
    ),
    html(
      "div",
      { class: "heading" },
      html("small", {}, total > answer.length ? `The first ${answer.length} of ${size}` : size),
      quiet("Download CSV", () => downloadCsv(graph, [columns, ...rows])),
    ),
  ];
}

/** The first column of figures that bars would tell apart, and its highest. */
function chartOf(rows, isNumeric) {
  if (rows.length < 2 || isNumeric.length > MOST_CHARTED_COLUMNS) return null;
  const charts = isNumeric.map((_, at) => {
    const figures = rows.map((row) => row[at]).filter((value) => value !== null);
    return { at, least: Math.min(...figures), most: Math.max(...figures) };
  });
  return charts.find(
    ({ at, least, most }) => at && isNumeric[at] && least >= 0 && least < TOO_ALIKE * most,
  );
}

/** What is not recorded comes last, either way. */
function order(a, b, sign) {
  if (a === null || b === null) return (a === null) - (b === null);
  return sign * (typeof a === "number" ? a - b : compare(cellText(a), cellText(b)));
}
