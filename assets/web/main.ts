// The page's loop: hand whatever happened to the app, draw, and set a timer only if there is more.

import init, { Arcade } from "../../target/web/bindings/canyon.js";
import wasm from "../../target/web/canyon.bin";
import { element } from "./elements.js";
import { chooseFile, download } from "./files.js";
import { onPaste, onWheel, shareKeysWithBrowser } from "./input.js";
import { fillKeypad } from "./keypad.js";
import { sharingBox } from "./sharing.js";
import { openTerminal } from "./terminal.js";

const FRAME_MS = 30;

/** Kept here, since the app cannot be asked once it has panicked. */
let code: string | undefined;
let hasCrashed = false;

function crash(error: unknown): void {
  hasCrashed = true;
  // The list of what the game needs is on the page only until the game has started.
  const needs = document.getElementById("needs")?.textContent;
  const message = document.createElement("pre");
  message.id = "crash";
  message.textContent = [
    needs ? `Canyon Arcade could not start.\n\n${needs}` : "Canyon Arcade has stopped. Reload the page to carry on.",
    ...(code === undefined ? [] : [`Game code: ${code}`]),
    String(error),
  ].join("\n\n");
  document.body.replaceChildren(message);
}

function addressWithoutCode(): string {
  return location.href.replace(/#.*/, "");
}

function codeInAddress(): string {
  const fragment = location.hash.slice(1);
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

async function main(): Promise<void> {
  const isServed = location.protocol.startsWith("http");
  const page = {
    copy: sharingBox(() => { terminal.focus(); }),
    download,
    chooseFile: (): void => {
      chooseFile((bytes) => {
        handle(() => { arcade.load(bytes); });
      });
    },
  };
  await init({ module_or_path: wasm });
  const arcade = new Arcade(page, isServed ? addressWithoutCode() : undefined);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  let timer: number | undefined;
  let followedHash: string | undefined;

  /** Work waits for a timer, so that keys and frames come before it. */
  function handle(event: () => unknown): void {
    if (hasCrashed) return;
    clearTimeout(timer);
    try {
      arcade.setAnimated(!reducedMotion.matches);
      const isIdle = event() === false;
      code = arcade.code();
      // From here on a reload should offer Continue, and the same link should work a second time.
      if (location.hash === followedHash && arcade.hasMovedOnFromLink()) {
        history.replaceState(null, "", addressWithoutCode());
        followedHash = undefined;
      }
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
    if (!location.hash) return;
    followedHash = location.hash;
    element("sharing", HTMLDialogElement).close();
    handle(() => { arcade.followLink(codeInAddress()); });
  }

  fillKeypad(element("keypad", HTMLElement), input);
  const parent = element("terminal", HTMLElement);
  const terminal = openTerminal(parent, resize);
  // The keypad stands in for a phone's own keyboard, which would cover the game.
  if (matchMedia("(pointer: coarse)").matches) terminal.textarea?.setAttribute("inputmode", "none");
  shareKeysWithBrowser(terminal);
  terminal.onData(input);
  onPaste(parent, (text) => { handle(() => { arcade.paste(text); }); });
  onWheel(parent, (isDown) => { handle(() => { arcade.wheel(isDown, performance.now()); }); });
  addEventListener("beforeunload", (event) => {
    if (hasCrashed || !arcade.hasUnsavedGame()) return;
    event.preventDefault();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Before version 119, Chrome asks only if this is set.
    event.returnValue = true;
  });
  element("loading", HTMLElement).remove();
  addEventListener("hashchange", followLink);
  resize();
  followLink();
}

main().catch(crash);
