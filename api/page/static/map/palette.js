// The colours of kinds, relations and lines. They follow the schema, so every view agrees.

const KINDS = [
  "#3a6fd8",
  "#e2762d",
  "#1e9c78",
  "#b0479c",
  "#c9a112",
  "#6f54c9",
  "#cf4452",
  "#2c9fb8",
];
const RELATIONS = [
  "#6c8ab8",
  "#d1495b",
  "#9a62c9",
  "#2f9e6e",
  "#b5830f",
  "#0f97b0",
  "#d0579f",
  "#7d8f1f",
  "#a5673f",
  "#5560d6",
];
/** A transit network's edges are told by their lines, and have no colour of their own. */
const PLAIN = ["link", "transfer", "@on"];

/** Hues a golden angle apart stay distinct however many there are. */
const spare = (at) => `hsl(${(215 + at * 137.5) % 360} 62% 48%)`;

export class Palette {
  /** Each maps a name in the schema to its `name` in plain words and its `colour`. */
  kinds;
  relations;

  constructor({ kinds, relations }) {
    const painted = (items, colours) =>
      new Map(
        items.map(({ name, label }, at) => [
          name,
          { name: label, colour: colours[at] ?? spare(at) },
        ]),
      );
    this.kinds = painted(kinds, KINDS);
    this.relations = painted(
      relations.filter(({ name }) => !PLAIN.includes(name)),
      RELATIONS,
    );
  }
}

/**
 * A line keeps its own colour. If that is nearly white or black its `tone` says so, and it is
 * outlined on paper of the same tone.
 */
export function paintLine({ colour }, at) {
  if (!/^#[0-9a-f]{6}$/i.test(colour)) return { colour: spare(at) };
  const [red, green, blue] = colour.match(/\w\w/g).map((pair) => parseInt(pair, 16));
  if (0.21 * red + 0.72 * green + 0.07 * blue > 222) return { colour, tone: "pale" };
  return Math.max(red, green, blue) < 80 ? { colour, tone: "inky" } : { colour };
}
