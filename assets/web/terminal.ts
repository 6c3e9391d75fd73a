// The terminal, as large as the window.

import { FitAddon } from "@xterm/addon-fit";
import { WebglAddon } from "@xterm/addon-webgl";
import { Terminal } from "@xterm/xterm";
import { isTouchScreen } from "./touch.js";

const LARGEST_FONT = 16;
/** Below this size, a smaller layout is better than 80×24. */
const LEGIBLE_FONT = 14;
const SMALLEST_FONT = 2;
/** xterm.js rewraps the lines of its normal screen when it gets narrower, but not those of this one. */
const ALTERNATE_SCREEN = "\x1b[?1049h";

/** `onResize` is called whenever the terminal has been fitted to the window anew. */
export function openTerminal(parent: HTMLElement, onResize: () => void): Terminal {
  const terminal = new Terminal({
    fontFamily: "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace",
    scrollback: 0,
    theme: theme(),
    // No colour has this contrast on both themes, so xterm.js adjusts each. It leaves pictures alone.
    minimumContrastRatio: 4.5,
    cursorInactiveStyle: "none",
  });
  const fitter = new FitAddon();
  const refit = (): void => {
    fit(terminal, fitter);
    onResize();
  };
  terminal.loadAddon(fitter);
  terminal.open(parent);
  terminal.write(ALTERNATE_SCREEN);
  if (canReadCanvas()) useWebgl(terminal, refit);
  fit(terminal, fitter);
  whenResized(parent, refit);
  matchMedia("(prefers-color-scheme: light)").addEventListener("change", () => {
    terminal.options.theme = theme();
  });

  // The buttons stand in for a phone's own keyboard, which would cover the game.
  terminal.textarea?.setAttribute("inputmode", "none");
  terminal.focus();
  addEventListener("focus", () => {
    // Somebody who comes back from copying a code is still in the text box.
    if (document.activeElement === document.body) terminal.focus();
  });
  return terminal;
}

function theme(): { background: string; foreground: string; cursor: string; selectionBackground: string } {
  const style = getComputedStyle(document.documentElement);
  const ink = style.getPropertyValue("--ink");
  const paper = style.getPropertyValue("--paper");
  return { background: paper, foreground: ink, cursor: ink, selectionBackground: "#00878766" };
}

/** The element may change size though the window does not, as when the buttons appear. */
function whenResized(element: HTMLElement, act: () => void): void {
  let [width, height] = [element.clientWidth, element.clientHeight];
  new ResizeObserver(() => {
    // An observer also reports the first size, to which the terminal has been fitted already.
    if (width === element.clientWidth && height === element.clientHeight) return;
    [width, height] = [element.clientWidth, element.clientHeight];
    act();
  }).observe(element);
}

/**
 * The WebGL renderer reads its letters back from a canvas. A browser that resists fingerprinting
 * hands back noise, and the game would be drawn as stripes.
 */
function canReadCanvas(): boolean {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) return false;
  context.fillStyle = "#f00";
  context.fillRect(0, 0, 8, 8);
  const red = [255, 0, 0, 255];
  return context.getImageData(0, 0, 8, 8).data.every((value, index) => value === red[index % 4]);
}

/** WebGL draws blocks with no seams. Without it, or once it is lost, the DOM serves. */
function useWebgl(terminal: Terminal, onLoss: () => void): void {
  try {
    const webgl = new WebglAddon();
    const giveUp = (): void => {
      webgl.dispose();
      onLoss();
    };
    webgl.onContextLoss(giveUp);
    terminal.loadAddon(webgl);
    whenPixelsAreFaked(giveUp);
  } catch {
    // The terminal has kept its own renderer.
  }
}

/** As where a desktop browser imitates a phone. WebGL then draws too large. */
function whenPixelsAreFaked(act: () => void): void {
  const observer = new ResizeObserver(([body]) => {
    observer.disconnect();
    // Safari does not report this size.
    const pixels = (body?.devicePixelContentBoxSize as ResizeObserverSize[] | undefined)?.[0]?.inlineSize;
    if (pixels && Math.abs(pixels / document.body.clientWidth - devicePixelRatio) > 0.1) act();
  });
  observer.observe(document.body);
}

/** Takes the largest legible font that gives 80×24 cells, or else the largest in which the game fits. */
function fit(terminal: Terminal, fitter: FitAddon): void {
  // A touch screen has no key bar, and so it needs one row less.
  const keyBarRows = isTouchScreen() ? 0 : 1;
  const holds = (columns: number, rowsAboveKeyBar: number): boolean => {
    const { cols = 0, rows = 0 } = fitter.proposeDimensions() ?? {};
    return cols >= columns && rows >= rowsAboveKeyBar + keyBarRows;
  };
  const shrinkUntil = (smallest: number, fits: () => boolean): boolean => {
    for (let size = LARGEST_FONT; size >= smallest; size -= 0.5) {
      terminal.options.fontSize = size;
      if (fits()) return true;
    }
    return false;
  };
  if (!shrinkUntil(LEGIBLE_FONT, () => holds(80, 23))) shrinkUntil(SMALLEST_FONT, () => holds(40, 23) || holds(60, 17));
  fitter.fit();
}

