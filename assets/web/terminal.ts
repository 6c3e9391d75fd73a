// The terminal, as large as the window.

import { FitAddon } from "@xterm/addon-fit";
import { WebglAddon } from "@xterm/addon-webgl";
import { Terminal } from "@xterm/xterm";

const LARGEST_FONT = 16;
/** Below this, 60×18 is better than 80×24. */
const LEGIBLE_FONT = 12;
const SMALLEST_FONT = 2;

/** `onResize` is called whenever the terminal has been fitted to the window anew. */
export function openTerminal(parent: HTMLElement, onResize: () => void): Terminal {
  const terminal = new Terminal({
    fontFamily: "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace",
    scrollback: 0,
    theme: theme(),
    cursorInactiveStyle: "none",
  });
  const fitter = new FitAddon();
  const refit = (): void => {
    fit(terminal, fitter);
    onResize();
  };
  terminal.loadAddon(fitter);
  terminal.open(parent);
  useWebgl(terminal, refit);
  fit(terminal, fitter);
  addEventListener("resize", refit);
  matchMedia("(prefers-color-scheme: light)").addEventListener("change", () => {
    terminal.options.theme = theme();
  });

  terminal.attachCustomKeyEventHandler((event) => !isBrowsers(event));
  terminal.focus();
  addEventListener("focus", () => {
    terminal.focus();
  });
  return terminal;
}

function theme(): { background: string; foreground: string; cursor: string; selectionBackground: string } {
  const style = getComputedStyle(document.documentElement);
  const ink = style.getPropertyValue("--ink");
  const paper = style.getPropertyValue("--paper");
  return { background: paper, foreground: ink, cursor: ink, selectionBackground: "#00878766" };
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

function fit(terminal: Terminal, fitter: FitAddon): void {
  for (let size = LARGEST_FONT; size >= SMALLEST_FONT; size -= 0.5) {
    terminal.options.fontSize = size;
    const { cols = 0, rows = 0 } = fitter.proposeDimensions() ?? {};
    if (size > LEGIBLE_FONT ? cols >= 80 && rows >= 24 : cols >= 60 && rows >= 18) break;
  }
  fitter.fit();
}

/** Reload, the address bar, zoom, copy, paste and the like. AltGr and Option only type a letter. */
function isBrowsers(event: KeyboardEvent): boolean {
  const isFunctionKey = /^F\d+$/.test(event.key) && event.key !== "F1";
  return event.ctrlKey || event.metaKey || event.altKey || isFunctionKey;
}
