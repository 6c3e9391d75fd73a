// The buttons of a touch screen. The app says which there are, and the style sheet says when they show.

import { element } from "./elements.js";
import type { TapGuard } from "./taps.js";

export interface Controls {
  buttons: { label: string; isMain: boolean }[];
  field: { kind: "amount" | "seed" | "text"; text: string } | null;
}

export interface ButtonHandlers {
  pressButton(label: string): void;
  /** `data` is what a terminal would send for the key. */
  pressKey(data: string): void;
  changeText(text: string): void;
}

/** Returns the function that brings the buttons up to date. */
export function buttonPanel(guard: TapGuard, handlers: ButtonHandlers): (controls: Controls) => void {
  const panel = element("buttons", HTMLElement);
  const digits = element("digits", HTMLElement);
  const minus = element("minus", HTMLButtonElement);
  const textBox = element("text-box", HTMLTextAreaElement);
  const commands = element("commands", HTMLElement);
  const main = element("main-command", HTMLButtonElement);

  panel.addEventListener("click", (event) => {
    const button = event.target;
    if (!(button instanceof HTMLButtonElement)) return;
    guard(event, () => {
      if (button.value) handlers.pressKey(button.value === "Backspace" ? "\x7f" : button.value);
      else handlers.pressButton(button.textContent);
    });
  });
  // A button does not take the focus, so that the terminal keeps its cursor.
  panel.addEventListener("mousedown", (event) => {
    if (event.target !== textBox) event.preventDefault();
  });
  textBox.addEventListener("input", () => {
    handlers.changeText(textBox.value);
  });
  textBox.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    handlers.pressKey("\r");
  });

  return ({ buttons, field }) => {
    digits.hidden = field === null || field.kind === "text";
    minus.hidden = field?.kind !== "seed";
    if (textBox.hidden && field?.kind === "text") textBox.value = field.text;
    textBox.hidden = field?.kind !== "text";
    panel.classList.toggle("crowded", field !== null);
    main.textContent = buttons.find((button) => button.isMain)?.label ?? "";
    main.hidden = buttons.length === 0;
    showLabels(commands, buttons.filter((button) => !button.isMain).map((button) => button.label));
  };
}

/** A button that stays is kept as the same element, so that a screen reader does not lose its place. */
function showLabels(parent: HTMLElement, labels: string[]): void {
  for (const button of [...parent.children]) {
    if (!labels.includes(button.textContent)) button.remove();
  }
  labels.forEach((label, index) => {
    const existing = parent.children[index] ?? null;
    if (existing?.textContent === label) return;
    const button = document.createElement("button");
    button.textContent = label;
    parent.insertBefore(button, existing);
  });
  while (parent.children.length > labels.length) parent.lastElementChild?.remove();
}
