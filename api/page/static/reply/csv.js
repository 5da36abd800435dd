// A table as a CSV file. As in an export, an apostrophe keeps text from a spreadsheet's reading.

import { html } from "../dom.js";

const FORMULA = /^\s*[=+\-@']|^[\t\r]/;
/** Such as `007`, `1-2`, `3/4` and `1e5`, which would come back as other numbers or as dates. */
const FIGURES = /^[\s(.$£€]*\d[\d\s.,:/%()eE+-]*$/;
/** Whole numbers and ISO dates, which come back as they were. */
const HARMLESS = /^(0|[1-9]\d{0,10}|\d{4}-\d\d-\d\d)$/;

export function downloadCsv(name, rows) {
  const lines = rows.map((row) => `${row.map(field).join(",")}\r\n`);
  // Without the byte order mark, Excel does not take it for UTF-8.
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  html("a", { href, download: `${name}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function field(cell) {
  if (Array.isArray(cell)) return field(JSON.stringify(cell));
  if (typeof cell !== "string") return String(cell ?? "");
  const isAtRisk = FORMULA.test(cell) || (FIGURES.test(cell) && !HARMLESS.test(cell));
  return `"${isAtRisk ? "'" : ""}${cell.replaceAll('"', '""')}"`;
}
