// The built page, played in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import { CHACO, advisedMoves, built, launch, press, saves, screen, shows } from "./browser.js";

interface Figures {
  code: string;
  skill: number;
  sound: number;
  par: number;
  luck: number;
}

const PAGE = built("canyon.html");
const TO_HISTORY = "Escape End ArrowUp Enter";
const data = mkdtempSync(join(tmpdir(), "canyon-"));
const browser = await launch("dom");
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(async () => {
  await browser.close();
  rmSync(data, { recursive: true });
});

function canyon(...words: string[]): string {
  const env = { ...process.env, CANYON_DATA_DIR: data };
  return execFileSync("target/debug/canyon", words, { encoding: "utf8", env });
}

async function open(url: string, options: BrowserContextOptions = {}, first?: () => void): Promise<Page> {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  if (first) await context.addInitScript(first);
  const page = await context.newPage();
  await page.goto(url);
  await shows(page, "F1 help");
  return page;
}

async function onlySave(page: Page): Promise<Figures> {
  const [save, ...others] = await saves(page);
  assert.deepEqual(others, []);
  return JSON.parse(save ?? "") as Figures;
}

async function size(page: Page): Promise<{ columns: number; rows: number }> {
  const lines = (await screen(page)).split("\n");
  return { columns: Math.max(...lines.map((line) => line.length)), rows: lines.length };
}

void test("Nearly rolls Java's dice, with no request and no click first", async () => {
  const page = await (await browser.newContext()).newPage();
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${PAGE}#nearly1:456:35:0`);
  await shows(page, "F1 help");
  await press(page, "a");
  await shows(page, "v review");
  assert.equal((await onlySave(page)).code, "nearly1:456:35");
  assert.deepEqual(requests, [PAGE]);
});

for (const [start, moves] of [
  ["chaco1:standard:8", "Enter m Enter m Enter 0 Enter " + advisedMoves(9)],
  ["works1:33", "2 Enter 1 Enter " + advisedMoves(18)],
  ["outliers1:wash-masons:8", "2 Enter 1 Enter " + advisedMoves(18)],
] as const) {
  void test(`${start} is played to its end, and reviewed as the binary reviews it`, async () => {
    const page = await open(`${PAGE}#${start}`);
    await press(page, `Enter ${moves}`);
    await shows(page, "You chose well");
    const save = await onlySave(page);
    const native = JSON.parse(canyon("review", "--json", save.code)) as Figures;
    assert.deepEqual([save.skill, save.sound], [native.skill, native.sound]);
    await press(page, "v");
    await shows(page, "Points lost");
    for (const figure of [native.par, native.luck, native.skill]) await shows(page, String(Math.abs(figure)));
  });
}

void test("a reload straight after the last move keeps the skill and the stars", async () => {
  const page = await open(`${PAGE}#outliers1:wash-herders:2`);
  await press(page, `Enter ${"1 Enter ".repeat(20)}`);
  await page.reload();
  await shows(page, "F1 help");
  const save = await onlySave(page);
  const native = JSON.parse(canyon("review", "--json", save.code)) as Figures;
  assert.deepEqual([save.skill, save.sound], [native.skill, native.sound]);
  await press(page, TO_HISTORY);
  await shows(page, `skill ${native.skill > 0 ? "+" : ""}${String(native.skill)}`);
});

void test("a reload and a second tab both offer Continue", async () => {
  const page = await open(`${PAGE}#chaco1:standard:8`);
  await press(page, `Enter ${advisedMoves(1)}`);
  await page.reload();
  await shows(page, "▸ Continue");
  assert.equal(page.url(), PAGE);
  const other = await page.context().newPage();
  await other.goto(PAGE);
  await shows(other, "▸ Continue");
  await press(other, "Enter a y Enter");
  await shows(other, "3 of 10");
  assert.ok(CHACO.startsWith((await onlySave(other)).code));
});

void test("a bad link is only text, and a new one is followed without a reload", async () => {
  const page = await open(`${PAGE}#<img src=x>%1B[2J%`);
  await shows(page, "Not a playable code");
  assert.equal(await page.locator("img").count(), 0);
  await page.goto(`${PAGE}#works1%3A8`);
  await shows(page, "Enter begin");
});

void test("play goes on where storage is blocked or full", async () => {
  const blocked = (): void => {
    Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } });
  };
  const full = (): void => {
    for (let length = 1 << 23; length > 0; length >>= 1) {
      try { localStorage.setItem(String(length), "x".repeat(length)); } catch { /* Try less. */ }
    }
  };
  for (const [first, cause] of [[blocked, "blocks storage"], [full, "storage is full"]] as const) {
    const page = await open(`${PAGE}#nearly1:456:35:0`, {}, first);
    await press(page, "Space Space");
    for (const text of ["not being saved", cause, "Turn 2"]) await shows(page, text);
  }
});

void test("games move to the binary and back", async () => {
  const page = await open(`${PAGE}#nearly1:456:35:0`);
  const downloading = page.waitForEvent("download");
  await press(page, `Space ${TO_HISTORY} e`);
  assert.equal(canyon("import", await (await downloading).path()), "1 new, 0 known, 0 refused.\n");

  const other = await open(PAGE);
  const choosing = other.waitForEvent("filechooser");
  await press(other, TO_HISTORY);
  await shows(other, "l load");
  await press(other, "l");
  const buffer = Buffer.from(canyon("export"));
  await (await choosing).setFiles({ name: "games.jsonl", mimeType: "text/plain", buffer });
  await shows(other, "1 new, 0 known");
  assert.deepEqual(await saves(other), await saves(page));
});

void test("served over HTTP it copies links, which it and the binary take", async (context) => {
  const html = readFileSync(new URL(PAGE));
  const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(html));
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close());
  const address = `http://127.0.0.1:${String((server.address() as AddressInfo).port)}/canyon.html`;
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(`${address}?from=mail#chaco1:standard:8`, { permissions });
  await press(page, `Enter ${advisedMoves(10)}s`);
  await shows(page, `${address}#chaco1:standard:8`);
  await press(page, "Escape c");
  await shows(page, "Game code");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${address}#${CHACO}`);
  assert.equal((JSON.parse(canyon("review", "--json", link)) as Figures).code, CHACO);
  await press(page, "Escape Escape End Enter Control+v");
  await shows(page, "beside your own reign");
});

void test("the browser keeps its own keys", async () => {
  const page = await open(PAGE);
  const taken = await page.evaluate(() => {
    const chords = [{ key: "F5", keyCode: 116 }, { key: "l", keyCode: 76, ctrlKey: true }, { key: "F1", keyCode: 112 }];
    const field = document.activeElement;
    return chords.map((chord) => !field?.dispatchEvent(new KeyboardEvent("keydown", { ...chord, cancelable: true })));
  });
  assert.deepEqual(taken, [false, false, true]);
});

void test("the font follows the window, and a phone is played by its keypad", async () => {
  const page = await open(`${PAGE}#chaco1:standard:8:-46,2000,954`, { viewport: { width: 1366, height: 700 } });
  assert.ok(!(await page.locator("#keypad").isVisible()));
  await page.setViewportSize({ width: 700, height: 420 });
  await page.waitForFunction(() => {
    const rows = document.querySelector(".xterm-rows");
    return rows !== null && rows.clientWidth <= innerWidth && rows.lastElementChild?.textContent.includes("F1 help");
  });
  const small = await size(page);
  assert.ok(small.columns >= 79 && small.columns < 100 && small.rows >= 24, JSON.stringify(small));

  const viewport = { width: 360, height: 640 };
  const phone = await open(`${PAGE}#chaco1:standard:8`, { viewport, isMobile: true, hasTouch: true });
  for (const name of ["Enter", "4", "7", "Backspace", "6"]) await phone.getByRole("button", { name, exact: true }).tap();
  await shows(phone, "46");
  await phone.getByRole("button", { name: "F1" }).tap();
  await shows(phone, "Close this help");
});

void test("once a motion has ended, no timer is set", async () => {
  const page = await open(`${PAGE}#chaco1:standard:8`, { reducedMotion: "no-preference" });
  await press(page, `Enter ${advisedMoves(1)}`);
  let timers = 0;
  await page.exposeFunction("onTimer", () => timers++);
  await page.evaluate("{ const set = setTimeout; setTimeout = (...all) => (onTimer(), set(...all)); }");
  await press(page, "a y Enter");
  for (let before = -1, tries = 0; before !== timers; tries++) {
    assert.ok(tries < 30, "the timers never stop");
    before = timers;
    await page.waitForTimeout(500);
  }
  assert.ok(timers > 0);
});

void test("a panic leaves its message and the game's code", async () => {
  const page = await open(`${PAGE}#nearly1:456:35:0`);
  await press(page, "Space");
  // No date that a save can hold is this late.
  await page.evaluate(() => (Date.prototype.getTime = Date.now = () => 8e15));
  await press(page, "Space");
  for (const text of ["has stopped", "Game code: nearly1:456:35:1", "panicked"]) await shows(page, text);
});

void test("the game goes on when WebGL is lost", async (context) => {
  const withWebgl = await launch("webgl");
  context.after(() => withWebgl.close());
  const page = await withWebgl.newPage();
  await page.goto(`${PAGE}#nearly1:456:35:0`);
  await page.waitForFunction(() => !location.hash);
  assert.equal(await screen(page), "");
  await page.evaluate(() => {
    for (const canvas of document.querySelectorAll("canvas")) {
      canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
    }
  });
  await press(page, "Space");
  await shows(page, "Turn 1");
});
