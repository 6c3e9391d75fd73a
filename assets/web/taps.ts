// Taps, clicks and swipes on the terminal.

import type { Terminal } from "@xterm/xterm";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 30;

/** Runs `act`, unless the `event` is the second half of a double tap that has changed the screen. */
export type TapGuard = (event: MouseEvent, act: () => void) => void;

/**
 * `screenName` must return a different text once another screen is in front. Quick taps on one
 * screen all count, so that digits can be typed and a die rolled as fast as a thumb can go.
 */
export function guardAgainstDoubleTaps(screenName: () => string): TapGuard {
  let risky: MouseEvent | undefined;
  return (event, act) => {
    const isSoon = risky && event.timeStamp - risky.timeStamp < DOUBLE_TAP_MS;
    const isNear = risky && Math.hypot(event.clientX - risky.clientX, event.clientY - risky.clientY) < DOUBLE_TAP_PIXELS;
    if (isSoon && isNear) {
      risky = event;
      return;
    }
    const before = screenName();
    act();
    risky = screenName() === before ? undefined : event;
  };
}

export function onTap(terminal: Terminal, guard: TapGuard, tap: (column: number, row: number) => void): void {
  const screen = terminal.element?.querySelector<HTMLElement>(".xterm-screen");
  screen?.addEventListener("click", (event) => {
    // A drag that selects text also ends in a click.
    if (terminal.hasSelection()) return;
    const { left, top, width, height } = screen.getBoundingClientRect();
    const column = Math.floor(((event.clientX - left) / width) * terminal.cols);
    const row = Math.floor(((event.clientY - top) / height) * terminal.rows);
    guard(event, () => { tap(column, row); });
  });
}

/** Calls `step` once for each row that a finger travels. The text follows the finger. */
export function onSwipe(parent: HTMLElement, terminal: Terminal, step: (isDown: boolean) => void): void {
  let lastY = 0;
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
