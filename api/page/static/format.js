// Numbers and values, as the page words them.

const NUMBERS = new Intl.NumberFormat("en", {
  maximumFractionDigits: 2,
  maximumSignificantDigits: 3,
  roundingPriority: "morePrecision",
  useGrouping: "min2", // So that a year has no comma.
});

export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function cellText(cell) {
  if (Array.isArray(cell)) return cell.map(cellText).join(", ");
  if (typeof cell === "boolean") return cell ? "yes" : "no";
  return typeof cell === "number" ? NUMBERS.format(cell) : (cell ?? "–");
}

export const { compare } = new Intl.Collator("en", { numeric: true });
