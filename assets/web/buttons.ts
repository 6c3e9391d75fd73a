// The buttons of a touch screen. The app says which there are, and the style sheet says when they show.

import { element } from "./elements.js";
import type { TapGuard } from "./taps.js";

interface Button {
  id: string;
  label: string;
  isMain: boolean;
}

export interface Controls {
  buttons: Button[];
  field: { kind: "amount" | "seed" | "text"; text: string } | null;
}

export interface ButtonHandlers {
  pressButton(id: string): void;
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
    // A browser that translates the page wraps each label in elements of its own.
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (!button) return;
    guard(event, () => {
      if (button.value) handlers.pressKey(button.value === "Backspace" ? "\x7f" : button.value);
      else handlers.pressButton(button.name);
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
    const mainButton = buttons.find((button) => button.isMain);
    main.hidden = !mainButton;
    if (mainButton && !standsFor(main, mainButton)) label(main, mainButton);
    showButtons(commands, buttons.filter((button) => !button.isMain));
  };
}

function label(element: HTMLButtonElement, button: Button): HTMLButtonElement {
  element.name = button.id;
  element.dataset.label = element.textContent = button.label;
  return element;
}

/** Whether `element` stands for `button`. Its text may have been translated, and so is not compared. */
function standsFor(element: Element | undefined, button: Button): boolean {
  return element instanceof HTMLButtonElement && element.name === button.id && element.dataset.label === button.label;
}

/** A button that stays is kept as the same element, so that a screen reader does not lose its place. */
function showButtons(parent: HTMLElement, buttons: Button[]): void {
  for (const element of [...parent.children]) {
    if (!buttons.some((button) => standsFor(element, button))) element.remove();
  }
  buttons.forEach((button, index) => {
    const existing = parent.children[index];
    if (!standsFor(existing, button)) parent.insertBefore(label(document.createElement("button"), button), existing ?? null);
  });
  while (parent.children.length > buttons.length) parent.lastElementChild?.remove();
}
