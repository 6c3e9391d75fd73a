// The buttons of a touch screen. The app says which there are, and the style sheet says when they show.

import { element } from "./elements.js";

interface Button {
  id: string;
  label: string;
}

/** `Buttons` in `src/arcade/buttons.rs` explains the fields. */
export interface Controls {
  main: Button | null;
  places: (Button | null)[];
  keypad: "amount" | "seed" | "text" | null;
  keypadKeys: Button[];
  text: string | null;
}

export interface ButtonHandlers {
  /** `time` is when the tap was made, which on a busy page is before it is handled. */
  pressButton(id: string, spot: DOMRect, time: number): void;
  pressEnter(): void;
  changeText(text: string): void;
}

/** Returns the function that brings the buttons up to date. */
export function buttonPanel(handlers: ButtonHandlers): (controls: Controls) => void {
  const panel = element("buttons", HTMLElement);
  const digits = element("digits", HTMLElement);
  const textBox = element("text-box", HTMLTextAreaElement);
  const commands = element("commands", HTMLElement);
  const mainButton = element("main-command", HTMLButtonElement);

  panel.addEventListener("click", (event) => {
    // A browser that translates the page wraps each label in elements of its own.
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (button) handlers.pressButton(button.name, button.getBoundingClientRect(), event.timeStamp);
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
    handlers.pressEnter();
  });

  return ({ main, places, keypad, keypadKeys, text }) => {
    panel.classList.toggle("crowded", keypad !== null);
    digits.hidden = keypad === null || keypad === "text";
    for (const key of digits.querySelectorAll("button")) {
      key.disabled = !keypadKeys.some(({ id }) => id === key.name);
    }
    if (textBox.disabled && text !== null) textBox.value = text;
    textBox.disabled = text === null;
    textBox.hidden = keypad !== "text";

    show(mainButton, main);
    while (commands.children.length < places.length) commands.append(document.createElement("button"));
    while (commands.children.length > places.length) commands.lastElementChild?.remove();
    commands.querySelectorAll("button").forEach((place, index) => { show(place, places[index] ?? null); });
  };
}

/** A place is always the same element, so that a screen reader does not lose it. */
function show(place: HTMLButtonElement, button: Button | null): void {
  place.classList.toggle("empty", button === null);
  place.name = button?.id ?? "";
  // The text may have been translated, so it is replaced only when the label changes.
  const label = button?.label ?? "";
  if (place.dataset.label !== label) place.dataset.label = place.textContent = label;
}
