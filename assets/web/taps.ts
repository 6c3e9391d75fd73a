// Taps, clicks and swipes on the terminal.

import type { Terminal } from "@xterm/xterm";
import { isTouchScreen } from "./touch.js";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 30;
/** A mouse that moves further than this with its button down is selecting text. */
const DRAG_PIXELS = 5;

/** Runs `act`, unless the `event` is the second half of a double tap that has changed the screen. */
export type TapGuard = (event: MouseEvent, act: () => void) => void;

/** The last tap that changed the screen, whether it was on a button or on the terminal. */
let risky: MouseEvent | undefined;

/**
 * `screenName` must return a different text once another screen is in front. Quick taps on one
 * screen all count, so that digits can be typed and a die rolled as fast as a thumb can go.
 */
export function guardAgainstDoubleTaps(screenName: () => string): TapGuard {
  return (event, act) => {
    const isSoon = risky && event.timeStamp - risky.timeStamp < DOUBLE_TAP_MS;
    const isNear = risky && distance(event, risky) < (isTouchScreen() ? DOUBLE_TAP_PIXELS : DRAG_PIXELS);
    if (isSoon && isNear) return;
    const before = screenName();
    act();
    risky = screenName() === before ? undefined : event;
  };
}

function distance(one: MouseEvent, other: MouseEvent): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

export interface TapHandlers {
  canTap(column: number, row: number): boolean;
  tap(column: number, row: number): void;
}

export function onTap(terminal: Terminal, guard: TapGuard, handlers: TapHandlers): void {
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
  screen.addEventListener("click", (event) => {
    if ((pressed && distance(event, pressed) > DRAG_PIXELS) || !handlers.canTap(...cellAt(event))) return;
    // The second of two quick clicks has selected a word.
    terminal.clearSelection();
    guard(event, () => { handlers.tap(...cellAt(event)); });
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
