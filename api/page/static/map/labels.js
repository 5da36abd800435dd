// Places as many labels as fit without covering each other, a node or a line.

const CELL = 3;
const HEIGHT = 14;
const LONGEST = 32;
// What it costs to cover a cell.
const [TRACK, MINOR_NODE, LIT_TRACK, SOLID] = [1, 4, 5, 255];
// Where a label may go, best first. At a corner it is easily taken for a neighbour's.
const SIDES = [[1, 0], [-1, 0], [0, -1], [0, 1]]; // prettier-ignore
const CORNERS = [[1, -1], [1, 1], [-1, -1], [-1, 1]]; // prettier-ignore
// Costs: as good as nothing, and a last resort.
const GRAZE = 3;
const MISLEADING = 100;
// These match `.label` in map.css.
const FONTS = { strong: "650 12.5px", plain: "450 11px", edge: "600 10.5px" };

const ruler = document.createElement("canvas").getContext("2d");
const widths = new Map();

/** Which parts of the screen are taken, as a coarse grid. */
export class Room {
  #columns;
  #rows;
  #cells;
  #nodes = [];

  constructor({ width, height }) {
    this.#columns = Math.floor(width / CELL);
    this.#rows = Math.floor(height / CELL);
    this.#cells = new Uint8Array(this.#columns * this.#rows);
  }

  addTrack(from, to, lit) {
    const steps = Math.min(Math.hypot(to.x - from.x, to.y - from.y) / CELL, 2000);
    for (let step = 0; step < steps; step++) {
      const [x, y] = ["x", "y"].map(
        (axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps,
      );
      for (const cell of this.#under({ x, y, width: 0, height: 0 })) {
        this.#cells[cell] = Math.max(this.#cells[cell], lit ? LIT_TRACK : TRACK);
      }
    }
  }

  addSolid(box) {
    for (const cell of this.#under(box)) this.#cells[cell] = SOLID;
  }

  /** Until `addNode`, a label that matters more may cover it, though it would rather not. */
  addMinorNode(node) {
    for (const cell of this.#under(boxOf(node))) {
      this.#cells[cell] = Math.max(this.#cells[cell], MINOR_NODE);
    }
  }

  addNode(node) {
    this.addSolid(boxOf(node));
    this.#nodes.push(node);
  }

  /** Finds a label a place right on its edge, or null. */
  placeAlong(text, from, to) {
    const width = measure(text, "edge") + 4;
    for (const share of [0.5, 0.38, 0.62]) {
      const [x, y] = ["x", "y"].map((axis) => from[axis] + (to[axis] - from[axis]) * share);
      const box = { x: x - width / 2, y: y - HEIGHT / 2, width, height: HEIGHT };
      if (this.#cost(box) === Infinity) continue;
      this.addSolid(box);
      return { text, x, y };
    }
    return null;
  }

  /** Finds a label a place beside its node, or null. Only a `needed` one may cover a line. */
  place(name, node, { needed, font }) {
    const { x, y, radius } = node;
    const text = name.length > LONGEST ? `${name.slice(0, LONGEST - 1)}…` : name;
    const width = measure(text, font) + 4;
    let best = { cost: needed ? Infinity : GRAZE + 1 };
    for (const [across, down] of needed ? [...SIDES, ...CORNERS] : SIDES) {
      const gap = radius + (across && down ? CELL : 4.5);
      const box = {
        x: x + across * (gap + width / 2) - width / 2,
        y: y + down * (gap + HEIGHT / 2) - HEIGHT / 2,
        width,
        height: HEIGHT,
      };
      let cost = this.#cost(box) + (across && down ? GRAZE : 0);
      if (cost < best.cost && this.#misleads(box, node)) cost += MISLEADING;
      if (cost < best.cost) best = { cost, box };
      if (cost === 0) break;
    }
    if (!best.box) return null;
    this.addSolid(best.box);
    return { text, x: best.box.x + width / 2, y: best.box.y + HEIGHT / 2 };
  }

  /** Whether a label there would seem to be another node's. */
  #misleads(box, node) {
    const [middle, level] = [box.x + box.width / 2, box.y + box.height / 2];
    const gap = ({ x, y, radius }) => {
      const across = Math.max(Math.abs(x - middle) - box.width / 2, 0);
      return Math.hypot(across, Math.max(Math.abs(y - level) - box.height / 2, 0)) - radius;
    };
    const own = gap(node);
    return this.#nodes.some((other) => other !== node && gap(other) < own + 3);
  }

  #cost(box) {
    const [right, bottom] = [(box.x + box.width) / CELL, (box.y + box.height) / CELL];
    if (box.x < 0 || box.y < 0 || right >= this.#columns || bottom >= this.#rows) return Infinity;
    let cost = 0;
    for (const cell of this.#under(box)) {
      if (this.#cells[cell] === SOLID) return Infinity;
      cost += this.#cells[cell];
    }
    return cost;
  }

  *#under({ x, y, width, height }) {
    const right = Math.min((x + width) / CELL, this.#columns - 1);
    const bottom = Math.min((y + height) / CELL, this.#rows - 1);
    for (let row = Math.max(Math.floor(y / CELL), 0); row <= bottom; row++) {
      for (let column = Math.max(Math.floor(x / CELL), 0); column <= right; column++) {
        yield row * this.#columns + column;
      }
    }
  }
}

const boxOf = ({ x, y, radius }) => ({
  x: x - radius,
  y: y - radius,
  width: 2 * radius,
  height: 2 * radius,
});

function measure(text, font) {
  const key = font + text;
  if (!widths.has(key)) {
    ruler.font = `${FONTS[font]} ${getComputedStyle(document.body).fontFamily}`;
    widths.set(key, ruler.measureText(text).width);
  }
  return widths.get(key);
}
