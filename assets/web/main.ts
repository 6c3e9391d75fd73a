// The page's loop: hand whatever happened to the app, draw, and set a timer only if there is more.

import init, { Arcade } from "../../target/web/bindings/canyon.js";
import wasm from "../../target/web/canyon.bin";
import { Address, addressToShare } from "./address.js";
import { buttonPanel, type Controls } from "./buttons.js";
import { element } from "./elements.js";
import { chooseFile, download } from "./files.js";
import { onPaste, onWheel, shareKeysWithBrowser } from "./input.js";
import { narrate, type Narration } from "./narration.js";
import { sharingBox } from "./sharing.js";
import { onSwipe, onTap } from "./taps.js";
import { openTerminal } from "./terminal.js";
import { isTouchScreen, watchForTouch } from "./touch.js";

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

async function main(): Promise<void> {
  const isServed = location.protocol.startsWith("http");
  const page = {
    copy: sharingBox({
      admitsClick: (spot, time): boolean => arcade.admitsClick(spot, time),
      onClose() { terminal.focus(); },
    }),
    download,
    chooseFile: (): void => {
      chooseFile((bytes) => {
        handle(() => { arcade.load(bytes); });
      });
    },
  };
  await init({ module_or_path: wasm });
  const arcade = new Arcade(page, isServed ? addressToShare() : undefined);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  let timer: number | undefined;

  /** Work waits for a timer, so that keys and frames come before it. */
  function handle(event: () => unknown): void {
    if (hasCrashed) return;
    clearTimeout(timer);
    try {
      arcade.setAnimated(!reducedMotion.matches);
      arcade.setTouch(isTouchScreen());
      const isIdle = event() === false;
      code = arcade.code();
      if (arcade.hasMovedOnFromLink()) address.forgetLink();
      address.keepUp(arcade.stepsFromMenu() > 0);
      const now = performance.now();
      terminal.write(arcade.draw(now));
      if (isTouchScreen()) showButtons(controls());
      if (!isIdle || arcade.isAnimating(now)) timer = window.setTimeout(tick, isIdle ? FRAME_MS : 0);
      else narrate(JSON.parse(arcade.narrate()) as Narration);
    } catch (error) {
      crash(error);
    }
  }
  function controls(): Controls {
    return JSON.parse(arcade.controls()) as Controls;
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
  function lookAgain(): void {
    handle(() => { arcade.lookAgain(performance.now()); });
  }
  function scroll(isDown: boolean): void {
    handle(() => { arcade.wheel(isDown, performance.now()); });
  }

  const sharing = element("sharing", HTMLDialogElement);
  const address = new Address({
    followLink(code) {
      sharing.close();
      handle(() => { arcade.followLink(code); });
    },
    goBack() {
      if (sharing.open) handle(() => { sharing.close(); });
      else input("\x1b");
    },
  });
  const showButtons = buttonPanel({
    pressButton(id, spot, time) { handle(() => { arcade.pressButton(id, spot, time); }); },
    pressEnter() { input("\r"); },
    changeText(text) { handle(() => { arcade.changeText(text); }); },
  });
  const parent = element("terminal", HTMLElement);
  watchForTouch();
  const terminal = openTerminal(parent, resize);
  shareKeysWithBrowser(terminal);
  terminal.onData(input);
  onPaste(parent, (text) => { handle(() => { arcade.paste(text); }); });
  onWheel(parent, scroll);
  onSwipe(parent, terminal, scroll);
  onTap(terminal, {
    canTap: (column, row) => !hasCrashed && arcade.canTap(column, row),
    tap(column, row, spot, time) {
      // With buttons, a screen that has a text field has nothing else to tap.
      if (isTouchScreen() && controls().text !== null) element("text-box", HTMLTextAreaElement).focus();
      handle(() => { arcade.tap(column, row, spot, time); });
    },
  });
  // A phone closes a hidden page without asking, so this is its last chance to save. A page that
  // is shown again may have slept past midnight, which the tick notices.
  document.addEventListener("visibilitychange", () => {
    handle(() => { arcade.saveAgain(); });
    lookAgain();
  });
  // The page looks as the player leaves too, so that what it finds on their return is all new.
  addEventListener("blur", lookAgain);
  addEventListener("focus", lookAgain);
  addEventListener("beforeunload", (event) => {
    handle(() => { arcade.saveAgain(); });
    if (hasCrashed || !arcade.wouldLoseAGame()) return;
    event.preventDefault();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Before version 119, Chrome asks only if this is set.
    event.returnValue = true;
  });
  element("loading", HTMLElement).remove();
  // The link is followed first, because handling any event tidies the address.
  arcade.resize(terminal.cols, terminal.rows);
  address.followLink();
  resize();
}

main().catch(crash);
