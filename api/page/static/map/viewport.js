// The part of the map in view, moved by dragging, pinching, the wheel and the keyboard.

const KEY_STEP = 80;
const GLIDE_MS = 450;
const DRAG_PIXELS = 4;

export class Viewport {
  /** Whether the last press moved the map, and so was no click. */
  dragged = false;
  size = { width: 0, height: 0 };
  #view = { x: 0, y: 0, scale: 1 };
  #home = [];
  #stride = 1;
  #framed = null;
  #pointers = new Map();
  #glide = 0;
  #element;
  #redraw;

  constructor(element, redraw) {
    this.#element = element;
    this.#redraw = redraw;
    element.addEventListener("pointerdown", (event) => this.#onPress(event));
    element.addEventListener("pointermove", (event) => this.#onMove(event));
    for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
      element.addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    }
    element.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
    element.addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey && this.press(event.key)) event.preventDefault();
    });
    new ResizeObserver(() => {
      if (!this.#measure()) return;
      if (this.#framed) this.frame(this.#framed, { glide: false });
      else redraw();
    }).observe(element);
  }

  /** The length on screen of a typical edge. */
  get stride() {
    return this.#stride * this.#view.scale;
  }

  /** A function from a point of the map to its pixel. */
  projection() {
    const { width, height } = this.size;
    const { x, y, scale } = this.#view;
    return (point) => ({
      x: width / 2 + (point.x - x) * scale,
      y: height / 2 + (point.y - y) * scale,
    });
  }

  /** Whether a point of the map is well within view. */
  holds(point) {
    const pixel = this.projection()(point);
    return this.meets(pixel, pixel, -Math.min(48, this.size.height / 12));
  }

  /** Whether the box between two pixels comes within a margin of the view. */
  meets(from, to, margin = 20) {
    const overlaps = (a, b, extent) => Math.max(a, b) > -margin && Math.min(a, b) < extent + margin;
    return overlaps(from.x, to.x, this.size.width) && overlaps(from.y, to.y, this.size.height);
  }

  /** Starts on a new map, given all its points and the length of a typical edge. */
  reset(points, stride) {
    this.#home = points;
    this.#stride = stride;
    this.#framed = null;
    this.frame(points, { glide: false });
  }

  /** Brings these points into view, with some of their surroundings; by default, all. */
  frame(points = this.#home, { glide = true } = {}) {
    if (!points.length) return this.#redraw();
    this.#measure();
    const target = this.#fitting(points);
    const still = !glide || matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (still) this.#move(target);
    else this.#glideTo(target);
    this.#framed = points;
  }

  /** Acts on a key, and says whether it meant anything. */
  press(key) {
    const actions = {
      ArrowLeft: () => this.#pan(KEY_STEP, 0),
      ArrowRight: () => this.#pan(-KEY_STEP, 0),
      ArrowUp: () => this.#pan(0, KEY_STEP),
      ArrowDown: () => this.#pan(0, -KEY_STEP),
      "+": () => this.#zoom(1.5),
      "=": () => this.#zoom(1.5),
      "-": () => this.#zoom(1 / 1.5),
      0: () => this.frame(),
    };
    actions[key]?.();
    return key in actions;
  }

  /** Takes the element's present size, and says whether that has changed. */
  #measure() {
    const { width, height } = this.#element.getBoundingClientRect();
    const hasChanged = width !== this.size.width || height !== this.size.height;
    this.size = { width, height };
    return hasChanged;
  }

  #fitting(points) {
    const { width, height } = this.size;
    const xs = points.map((point) => point.x);
    const ys = points.map((point) => point.y);
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
    const closest =
      Math.max(width, 1) / (points === this.#home ? 5 : clamp(width / 90, 5, 9)) / this.#stride;
    // The margins leave room for labels and the caption.
    const across = Math.max(width - 2 * Math.min(95, width / 7), 1) / (right - left);
    const down = Math.max(height - 2 * Math.min(80, height / 9), 1) / (bottom - top);
    return { x: (left + right) / 2, y: (top + bottom) / 2, scale: Math.min(across, down, closest) };
  }

  #move(view) {
    cancelAnimationFrame(this.#glide);
    this.#view = view;
    this.#framed = null;
    this.#redraw();
  }

  #glideTo(to) {
    cancelAnimationFrame(this.#glide);
    const from = this.#view;
    const began = performance.now();
    const advance = () => {
      const time = Math.min((performance.now() - began) / GLIDE_MS, 1);
      const eased = 1 - (1 - time) ** 3;
      const between = (a, b) => a + (b - a) * eased;
      const scale = 1 / between(1 / from.scale, 1 / to.scale);
      this.#view = { x: between(from.x, to.x), y: between(from.y, to.y), scale };
      this.#redraw();
      if (time < 1) this.#glide = requestAnimationFrame(advance);
    };
    advance();
  }

  #pan(dx, dy) {
    const { x, y, scale } = this.#view;
    this.#move({ x: x - dx / scale, y: y - dy / scale, scale });
  }

  /** Zooms about a pixel, given from the middle of the map, which then stays where it is. */
  #zoom(factor, about = { x: 0, y: 0 }) {
    if (!this.#home.length) return;
    const { x, y, scale: before } = this.#view;
    const furthest = this.#fitting(this.#home).scale / 2;
    const scale = clamp(before * factor, furthest, 1000 / this.#stride);
    const shift = 1 / before - 1 / scale;
    this.#move({ x: x + about.x * shift, y: y + about.y * shift, scale });
  }

  #fromMiddle({ clientX, clientY }) {
    const { left, top, width, height } = this.#element.getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  }

  #onPress(event) {
    if (event.button !== 0) return;
    this.dragged = false;
    this.#pointers.set(event.pointerId, this.#fromMiddle(event));
  }

  #onMove(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const now = this.#fromMiddle(event);
    if (!this.dragged && distance(before, now) < DRAG_PIXELS) return;
    this.dragged = true;
    this.#element.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, now);
    const fingers = this.#pointers.size;
    this.#pan((now.x - before.x) / fingers, (now.y - before.y) / fingers);
    if (fingers === 2) {
      const other = [...this.#pointers.values()].find((pointer) => pointer !== now);
      const middle = { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 };
      this.#zoom(distance(now, other) / (distance(before, other) || 1), middle);
    }
  }

  #onWheel(event) {
    event.preventDefault();
    // A pinch on a trackpad arrives as small turns of the wheel with Control held.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
    this.#zoom(2 ** (-pixels / 350), this.#fromMiddle(event));
  }
}

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
