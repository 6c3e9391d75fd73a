// The input that xterm.js must not handle itself: the browser's own keys, pastes and the wheel.

import type { Terminal } from "@xterm/xterm";

/** A notch of the wheel is 100 or 120 pixels, which comes to three lines. */
const PIXELS_PER_LINE = 33;

/** Leaves reload, the address bar, zoom, copy, paste and the like to the browser. */
export function shareKeysWithBrowser(terminal: Terminal): void {
  terminal.attachCustomKeyEventHandler((event) => {
    if (event.type === "keydown" && typesWithOption(event)) {
      event.preventDefault();
      terminal.input(event.key);
    }
    const isFunctionKey = /^F\d+$/.test(event.key) && event.key !== "F1";
    return !(event.ctrlKey || event.metaKey || event.altKey || isFunctionKey);
  });
}

/** Option and AltGr type symbols such as #. With a plain letter or digit, Alt is a shortcut. */
function typesWithOption(event: KeyboardEvent): boolean {
  return event.altKey && !event.metaKey && /^[^a-zA-Z\d ]$/u.test(event.key);
}

/** xterm.js would send a paste among the keys, where an escape code in it could press Enter. */
export function onPaste(parent: HTMLElement, paste: (text: string) => void): void {
  const listener = (event: ClipboardEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    paste(event.clipboardData?.getData("text/plain") ?? "");
  };
  parent.addEventListener("paste", listener, { capture: true });
}

/** xterm.js would block the zoom, and turn the wheel into arrow keys, which can change a value. */
export function onWheel(parent: HTMLElement, step: (isDown: boolean) => void): void {
  let pixels = 0;
  const listener = (event: WheelEvent): void => {
    event.stopPropagation();
    if (event.ctrlKey || event.metaKey) return;
    // A touchpad sends many small movements, which add up to one line.
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    pixels += isInPixels ? event.deltaY : event.deltaY * PIXELS_PER_LINE;
    const lines = Math.floor(Math.abs(pixels) / PIXELS_PER_LINE);
    for (let line = 0; line < lines; line++) step(pixels > 0);
    if (lines > 0) pixels = 0;
  };
  parent.addEventListener("wheel", listener, { capture: true, passive: true });
}
