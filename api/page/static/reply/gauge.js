// A step's focus, as a bar that grows right if it found something, and left if not.

import { html } from "../dom.js";

/** Focus has no bounds, so its bar only ever nears the end. This much fills half. */
const HALF_GAUGE = 5;

/** In a soft step zero means nothing, since the network learnt for itself how much is enough. */
export function gauge(label, focus, { soft, size }) {
  if (focus === null) return null;
  const share = focus / (Math.abs(focus) + HALF_GAUGE);
  const score = `${focus > 0 ? "+" : "−"}${Math.abs(focus).toFixed(1)}`;
  const isFound = focus > 0 && (soft || size > 0);
  const verdict = soft ? score : `${score} ${isFound ? "found" : "none"}`;
  const meter = {
    role: "meter",
    class: focus > 0 ? null : "negative",
    "aria-label": label,
    "aria-valuemin": -1,
    "aria-valuemax": 1,
    "aria-valuenow": share.toFixed(2),
    "aria-valuetext": verdict,
    "--share": Math.abs(share),
  };
  return html(
    "div",
    { class: isFound ? "gauge" : "gauge low" },
    html("span", {}, label),
    html("div", meter),
    html("b", {}, verdict),
  );
}
