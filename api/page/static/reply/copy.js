// A button that copies text.

import { quiet } from "../dom.js";

export function copyButton(label, text) {
  const button = quiet(label, async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = label), 1500);
    } catch {
      // Over plain HTTP to another machine, a page has no clipboard.
      prompt("Copy this:", text());
    }
  });
  return button;
}
