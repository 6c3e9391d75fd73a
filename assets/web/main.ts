// The page's loop: hand whatever happened to the app, draw, and set a timer only if there is more.

import init, { Arcade } from "../../target/web/bindings/canyon.js";
import wasm from "../../target/web/canyon.bin";
import { chooseFile, download } from "./files.js";
import { fillKeypad } from "./keypad.js";
import { openTerminal } from "./terminal.js";

const FRAME_MS = 30;
const BRACKETED_PASTE = "\x1b[?2004h";

/** Kept here, since the app cannot be asked once it has panicked. */
let code: string | undefined;
let hasCrashed = false;

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no ${id}.`);
  return found;
}

function crash(error: unknown): void {
  hasCrashed = true;
  const message = document.createElement("pre");
  message.id = "crash";
  message.textContent = [
    "Canyon Arcade has stopped. Reload the page to carry on.",
    ...(code === undefined ? [] : [`Game code: ${code}`]),
    String(error),
  ].join("\n\n");
  document.body.replaceChildren(message);
}

/** It is dropped from the address, so that a reload offers Continue. */
function takeFragment(): string {
  const fragment = location.hash.slice(1);
  if (fragment) history.replaceState(null, "", location.href.split("#")[0]);
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

async function main(): Promise<void> {
  const isServed = location.protocol.startsWith("http");
  const page = {
    // The text is on the screen too, for a browser that refuses.
    copy: (text: string): void => {
      if (isSecureContext) navigator.clipboard.writeText(text).catch(() => undefined);
    },
    download,
    chooseFile: (): void => {
      chooseFile((bytes) => {
        handle(() => { arcade.load(bytes); });
      });
    },
  };
  await init({ module_or_path: wasm });
  const arcade = new Arcade(page, isServed ? location.origin + location.pathname : undefined);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  let timer: number | undefined;

  /** Work waits for a timer, so that keys and frames come before it. */
  function handle(event: () => unknown): void {
    if (hasCrashed) return;
    clearTimeout(timer);
    try {
      arcade.setAnimated(!reducedMotion.matches);
      const isIdle = event() === false;
      code = arcade.code();
      const now = performance.now();
      terminal.write(arcade.draw(now));
      if (!isIdle || arcade.isAnimating(now)) timer = window.setTimeout(tick, isIdle ? FRAME_MS : 0);
    } catch (error) {
      crash(error);
    }
  }
  function tick(): void {
    handle(() => arcade.tick(performance.now()));
  }
  function input(data: string): void {
    handle(() => { arcade.input(data, performance.now()); });
  }
  function resize(): void {
    handle(() => { arcade.resize(terminal.cols, terminal.rows); });
  }
  function followLink(): void {
    const fragment = takeFragment();
    if (fragment) handle(() => { arcade.followLink(fragment); });
  }

  fillKeypad(element("keypad"), input);
  const terminal = openTerminal(element("terminal"), resize);
  // The keypad stands in for a phone's own keyboard, which would cover the game.
  if (matchMedia("(pointer: coarse)").matches) terminal.textarea?.setAttribute("inputmode", "none");
  terminal.write(BRACKETED_PASTE);
  terminal.onData(input);
  addEventListener("hashchange", followLink);
  resize();
  followLink();
}

main().catch(crash);
