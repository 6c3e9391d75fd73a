// Taps, clicks and swipes on the terminal.

import type { Terminal } from "@xterm/xterm";
import { isTouchScreen } from "./touch.js";

/** How far a finger, or a mouse, may drift between the two halves of a double click. */
const FINGER_PIXELS = 30;
const MOUSE_PIXELS = 8;
/** A mouse that moves further than this with its button down is selecting text. */
const DRAG_PIXELS = 5;

/** The app takes two clicks to be in the same place if their spots overlap. */
function spotOf(event: MouseEvent): DOMRect {
  const side = isTouchScreen() ? FINGER_PIXELS : MOUSE_PIXELS;
  return new DOMRect(event.clientX - side / 2, event.clientY - side / 2, side, side);
}

function distance(one: MouseEvent, other: MouseEvent): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

export interface TapHandlers {
  canTap(column: number, row: number): boolean;
  /** `time` is when the click was made, which on a busy page is before it is handled. */
  tap(column: number, row: number, spot: DOMRect, time: number): void;
}

export function onTap(terminal: Terminal, handlers: TapHandlers): void {
  const screen = terminal.element?.querySelector<HTMLElement>(".xterm-screen");
  if (!screen) return;
  const cellAt = (event: MouseEvent): [column: number, row: number] => {
    const { left, top, width, height } = screen.getBoundingClientRect();
    const [across, down] = [(event.clientX - left) / width, (event.clientY - top) / height];
    return [Math.floor(across * terminal.cols), Math.floor(down * terminal.rows)];
  };
  const showPointer = (event: MouseEvent): void => {
    screen.style.cursor = handlers.canTap(...cellAt(event)) ? "pointer" : "";
  };
  let pressed: MouseEvent | undefined;
  screen.addEventListener("mousedown", (event) => { pressed = event; });
  screen.addEventListener("mousemove", showPointer);
  let beganOnTarget = false;
  screen.addEventListener("click", (event) => {
    if (pressed && distance(event, pressed) > DRAG_PIXELS) return;
    const isOnTarget = handlers.canTap(...cellAt(event));
    if (event.detail <= 1) beganOnTarget = isOnTarget;
    // The second of two quick clicks has selected a word, even if the first has taken its target away.
    if (isOnTarget || beganOnTarget) terminal.clearSelection();
    if (!isOnTarget) return;
    handlers.tap(...cellAt(event), spotOf(event), event.timeStamp);
    showPointer(event);
  });
}

/** Calls `step` once for each row that a finger travels. The text follows the finger. */
export function onSwipe(parent: HTMLElement, terminal: Terminal, step: (isDown: boolean) => void): void {
  let lastY = 0;
  // Otherwise Chrome starts a fling that nobody can see, and spends the next tap on stopping it.
  // Two fingers are left alone, so that they can zoom.
  parent.addEventListener("touchmove", (event) => {
    if (event.touches.length === 1 && event.cancelable) event.preventDefault();
  }, { passive: false });
  parent.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse" || !event.isPrimary) return;
    lastY = event.clientY;
  });
  parent.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" || !event.isPrimary || event.buttons === 0) return;
    const rowHeight = parent.clientHeight / terminal.rows;
    while (Math.abs(event.clientY - lastY) >= rowHeight) {
      const isDown = event.clientY < lastY;
      lastY += isDown ? -rowHeight : rowHeight;
      step(isDown);
    }
  });
}
