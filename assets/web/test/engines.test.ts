// A short game in Firefox and in WebKit. They need a display, which `.ci/web` gives them.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { test, type TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { serve } from "./site.js";

/** The little that these tests ask of a browser. */
interface Tab {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** A line break in `keys` is Enter. */
  type(keys: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
}

const WEBKIT_PORT = "4723";
const SCREEN = `document.querySelector(".xterm-rows")?.textContent`;
const CODES = "Object.values(localStorage).map((save) => JSON.parse(save).code).join()";

async function firefox(context: TestContext, preferences: Record<string, unknown>): Promise<Tab> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: execFileSync("sh", ["-c", "command -v firefox-esr"], { encoding: "utf8" }).trim(),
    headless: false,
    defaultViewport: null,
    extraPrefsFirefox: preferences,
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    type: (keys) => page.keyboard.type(keys),
    evaluate: (expression) => page.evaluate(expression),
  };
}

async function webkit(context: TestContext): Promise<Tab> {
  const driver = spawn("WebKitWebDriver", [`--port=${WEBKIT_PORT}`], { stdio: "ignore" });
  async function send(method: string, path: string, body?: object): Promise<unknown> {
    const response = await fetch(`http://127.0.0.1:${WEBKIT_PORT}${path}`, { method, body: JSON.stringify(body) });
    const { value } = (await response.json()) as { value: unknown };
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  }
  let session = "";
  context.after(() => send("DELETE", session).finally(() => driver.kill()));
  await until("the driver to start", () => send("GET", "/status").then(() => true, () => false));
  const { sessionId } = (await send("POST", "/session", { capabilities: {} })) as { sessionId: string };
  session = `/session/${sessionId}`;
  const press = (value: string): object[] => [{ type: "keyDown", value }, { type: "keyUp", value }];
  return {
    open: (url) => send("POST", `${session}/url`, { url }),
    reload: () => send("POST", `${session}/refresh`, {}),
    type: (keys) => {
      const actions = keys.replaceAll("\n", "\uE006").split("").flatMap(press);
      return send("POST", `${session}/actions`, { actions: [{ type: "key", id: "keys", actions }] });
    },
    evaluate: (expression) => send("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
  };
}

async function until(what: string, isSo: () => Promise<boolean>): Promise<void> {
  for (let tries = 0; !(await isSo()); tries++) {
    assert.ok(tries < 600, `Gave up waiting for ${what}.`);
    await sleep(50);
  }
}

function holds(tab: Tab, expression: string, text: string): Promise<void> {
  const isThere = async (): Promise<boolean> => String(await tab.evaluate(expression)).includes(text);
  return until(`"${text}" in ${expression}`, isThere);
}

/** With WebGL the screen cannot be read, so this follows the game through its saves. */
async function playAndShare(tab: Tab, origin: string): Promise<void> {
  const link = `${origin}/canyon.html#chaco1:standard:8`;
  const started = (): Promise<void> => holds(tab, `!document.querySelector("#loading, #crash")`, "true");
  await tab.open(link);
  await started();
  await tab.type("\nayy\n");
  await holds(tab, CODES, "chaco1:standard:8:-46,2000,954");
  await tab.reload();
  await started();
  await tab.type("\n" + "ay\n".repeat(9));
  await holds(tab, CODES, ":-30,1360,0");
  await tab.type("s");
  await holds(tab, `document.getElementById("shared-text").value`, link);
  await holds(tab, `document.getElementById("copy-result").textContent`, "Copied.");
}

void test("Firefox opens a link, plays, reloads and shares", async (context) => {
  await playAndShare(await firefox(context, {}), await serve(context));
});

void test("WebKit opens a link, plays, reloads and shares", async (context) => {
  await playAndShare(await webkit(context), await serve(context));
});

void test("Firefox draws the game as text when it resists fingerprinting", async (context) => {
  const preferences = {
    "privacy.resistFingerprinting": true,
    "layout.css.devPixelsPerPx": "2",
    "webgl.force-enabled": true,
  };
  const tab = await firefox(context, preferences);
  await tab.open(await serve(context));
  assert.ok(await tab.evaluate(`!!document.createElement("canvas").getContext("webgl2")`), "There is no WebGL.");
  await holds(tab, SCREEN, "Chaco");
});
