// The built page, played in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import type { BrowserContextOptions, FileChooser, Page } from "playwright-core";
import { CHACO, advisedMoves, built, launch, placeOf, press, saves, screen, shows } from "./browser.js";
import { serve } from "./site.js";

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

async function chooseToLoad(page: Page): Promise<FileChooser> {
  const choosing = page.waitForEvent("filechooser");
  // Chromium handles keys before it handles the request to report choosers, which the line above has
  // only sent. A script waits its turn behind that request.
  await page.evaluate(() => undefined);
  await press(page, `${TO_HISTORY} l`);
  return choosing;
}

async function closeSharing(page: Page): Promise<void> {
  await press(page, "Escape");
  await page.locator(".xterm-helper-textarea:focus").waitFor({ state: "attached" });
}

/** Goes back as the browser's own button does. A script's `history.back()` follows other rules. */
async function pressBack(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const { currentIndex, entries } = await session.send("Page.getNavigationHistory");
  await session.send("Page.navigateToHistoryEntry", { entryId: entries[currentIndex - 1]?.id ?? 0 });
}

async function click(page: Page, ...texts: string[]): Promise<void> {
  for (const text of texts) {
    const { x, y } = await placeOf(page, text);
    await page.mouse.click(x, y);
  }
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

void test("a game that is open in two tabs is one game", async () => {
  const page = await open(`${PAGE}#outliers1:wash-masons:8`);
  const other = await page.context().newPage();
  await other.goto(`${PAGE}#outliers1:wash-masons:8`);
  await shows(other, "Enter begin");
  // A tab that is in another process learns of a save a moment later.
  const hasSeen = (tab: Page, text: string): Promise<unknown> =>
    tab.waitForFunction((wanted) => Object.values<string>(localStorage).join().includes(wanted), text);

  await press(page, "Enter 1 Enter Enter");
  await shows(page, "2 of 10");
  const { code } = await onlySave(page);
  await hasSeen(other, code);
  await press(other, "Enter 2 Enter");
  for (const text of ["you chose here was not made", "2 of 10", "within reach"]) await shows(other, text);
  assert.equal((await onlySave(other)).code, code);

  // Headless tabs are all visible and focused, so the events that a real switch sends are sent here.
  for (const [year, comeBack] of [
    [3, (): boolean => dispatchEvent(new Event("focus"))],
    [4, (): boolean => document.dispatchEvent(new Event("visibilitychange"))],
  ] as const) {
    // After a catch-up, keys count again once the player has paused.
    await other.waitForTimeout(350);
    await press(other, "1 Enter Enter");
    await shows(other, `${String(year)} of 10`);
    await hasSeen(page, (await onlySave(other)).code);
    await page.evaluate(comeBack);
    for (const text of ["has caught up", `${String(year)} of 10`]) await shows(page, text);
  }

  const rival = (JSON.parse(canyon("review", "--json", code)) as { advisor: Figures }).advisor.code;
  await other.goto(`${PAGE}#${rival}`);
  await hasSeen(page, rival);
  await press(page, "1 Enter");
  await shows(page, "to beat");
  await press(page, `Enter ${"1 Enter Enter ".repeat(6)}`);
  await shows(page, "You chose well");
  assert.match((await saves(page)).join(), /"first_try":true.*"rival"/);

  await hasSeen(other, (await onlySave(page)).code);
  await press(other, "Escape");
  await shows(other, "Enter choose");
  assert.doesNotMatch(await screen(other), /Continue/);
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
    const downloading = page.waitForEvent("download");
    await press(page, `${TO_HISTORY} e`);
    await shows(page, "UNSAVED");
    assert.match(readFileSync(await (await downloading).path(), "utf8"), /"nearly1:456:35:2"/);
    const asking = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    const dialog = await asking;
    assert.equal(dialog.type(), "beforeunload");
    // Chromium can crash if a page is closed while its dialog is still open.
    await Promise.all([page.waitForEvent("close"), dialog.accept()]);
  }
});

void test("a save that failed is tried again when the page is hidden", async () => {
  const page = await open(`${PAGE}#nearly1:456:35:0`);
  const setItem = await page.evaluateHandle(() => Object.getOwnPropertyDescriptors(Storage.prototype).setItem);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); };
  });
  await press(page, "Space");
  await shows(page, "not being saved");
  await page.evaluate((working) => { Object.defineProperty(Storage.prototype, "setItem", working); }, setItem);
  assert.deepEqual(await saves(page), []);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  assert.equal((await onlySave(page)).code, "nearly1:456:35:1");
});

void test("games move to the binary and back", async () => {
  const page = await open(`${PAGE}#nearly1:456:35:0`);
  const downloading = page.waitForEvent("download");
  await press(page, `Space ${TO_HISTORY} e`);
  assert.equal(canyon("import", await (await downloading).path()), "1 new, 0 known, 0 refused.\n");

  const other = await open(PAGE);
  const chooser = await chooseToLoad(other);
  const buffer = Buffer.from(canyon("export"));
  await chooser.setFiles({ name: "games.jsonl", mimeType: "text/plain", buffer });
  await shows(other, "1 new, 0 known");
  assert.deepEqual(await saves(other), await saves(page));
});

void test("served over HTTP it copies links, which it and the binary take", async (context) => {
  const address = `${await serve(context)}/file.php?id=12&to=a%20b`;
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(`${address}&fbclid=x&utm_source=y#chaco1:standard:8`, { permissions });
  await press(page, `Enter ${advisedMoves(10)}s`);
  await page.getByText("Copied.").waitFor();
  assert.ok((await page.getByLabel("The text to share").inputValue()).endsWith(`\n${address}#chaco1:standard:8`));
  await closeSharing(page);
  await press(page, "c");
  await page.getByText("Copied.").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${address}#${CHACO}`);
  assert.equal((JSON.parse(canyon("review", "--json", link)) as Figures).code, CHACO);
  await closeSharing(page);
  await press(page, "Escape End Enter Control+v");
  await shows(page, "opens your own game");
});

void test("an address that names a file is shared with no query", async (context) => {
  const origin = await serve(context);
  for (const path of ["/canyon.html", "/arcade/"]) {
    const page = await open(`${origin}${path}?_hsenc=x&msclkid=y#nearly1:456:35:0`);
    await press(page, "Space c");
    assert.equal(await page.getByLabel("The text to share").inputValue(), `${origin}${path}#nearly1:456:35:1`);
  }
});

void test("a user name and a password in the address stop nothing, and are not shared", async (context) => {
  const origin = await serve(context);
  const page = await open(`${origin.replace("//", "//guest:secret@")}/canyon.html#nearly1:456:35:0`);
  await press(page, "Space c");
  assert.equal(await page.getByLabel("The text to share").inputValue(), `${origin}/canyon.html#nearly1:456:35:1`);
  await closeSharing(page);
  await press(page, "Escape");
  await shows(page, "▸ Continue");
});

void test("with storage blocked, Load says that nothing was loaded", async () => {
  const page = await open(PAGE, {}, () => {
    Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } });
  });
  await (await chooseToLoad(page)).setFiles("tests/saves/version-1-outliers.jsonl");
  await shows(page, "Nothing was loaded: this browser blocks storage.");
});

void test("a refusal to copy is reported, and Share is offered where it exists", async () => {
  const page = await open(`${PAGE}#nearly1:456:35:0`, {}, () => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    Object.assign(document, { execCommand: () => false });
    navigator.share = (shared) => Promise.resolve(void (document.title = shared?.text ?? ""));
  });
  await press(page, "Space c");
  await page.getByText("would not let the game copy").waitFor();
  assert.equal(await page.getByText("Copied.").count(), 0);
  await page.getByRole("button", { name: "Share" }).click();
  assert.equal(await page.title(), "nearly1:456:35:1");
});

void test("a share that works takes back the notice of one that did not", async () => {
  const page = await open(`${PAGE}#nearly1:456:35:0`, {}, () => {
    let shares = 0;
    navigator.share = () => (shares++ === 0 ? Promise.reject(new Error("cancelled")) : Promise.resolve());
  });
  await press(page, "Space c");
  const [share, notice] = [page.getByRole("button", { name: "Share" }), page.getByText("Nothing was shared.")];
  await share.press("Enter");
  await notice.waitFor();
  await share.press("Enter");
  await notice.waitFor({ state: "detached" });
});

void test("keys that were waiting when a tab caught up are dropped", async () => {
  const page = await open(`${PAGE}#works1:8`);
  const other = await page.context().newPage();
  await other.goto(`${PAGE}#works1:8`);
  await shows(other, "Enter begin");
  await press(page, "Enter 1 Enter");
  await other.waitForFunction(() => localStorage.length > 0);
  await other.evaluate(() => {
    const keys = [["Enter", 13], ["2", 50], ["Enter", 13], ["Enter", 13]] as const;
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- xterm.js recognises a key by this number.
    const events = keys.map(([key, keyCode]) => new KeyboardEvent("keydown", { key, keyCode }));
    for (const event of events) document.activeElement?.dispatchEvent(event);
  });
  await shows(other, "Caught up with your other window");
  assert.equal((await onlySave(other)).code, "works1:8:canal");
});

void test("a link survives a reload before the first move, and works a second time", async () => {
  for (const [code, text] of [["works1:8", "Enter begin"], [CHACO, "score to beat is 1004"]] as const) {
    const page = await open(`${PAGE}#${code}`);
    await page.reload();
    await shows(page, text);
    await press(page, `Enter ${advisedMoves(1)}Escape`);
    await shows(page, "▸ Continue");
    await page.goto(`${PAGE}#${code}`);
    await shows(page, "has resumed");
  }
});

void test("the page starts in a browser that lacks Uint8Array.fromBase64", async () => {
  await shows(await open(PAGE, {}, () => Reflect.deleteProperty(Uint8Array, "fromBase64")), "Chaco Canyon");
});

void test("a page that cannot start says what it needs", async () => {
  const withoutScript = await browser.newPage({ javaScriptEnabled: false });
  const withoutWasm = await browser.newPage();
  await withoutWasm.addInitScript("delete window.WebAssembly");
  for (const [page, text] of [[withoutScript, "Loading"], [withoutWasm, "could not start"]] as const) {
    await page.goto(PAGE);
    await page.getByText(text).waitFor();
    assert.ok(await page.getByText("needs JavaScript and WebAssembly").isVisible());
  }
});

void test("a paste is only text, and Option types a symbol", async () => {
  const page = await open(`${PAGE}#chaco1:standard:8`);
  await press(page, "Enter");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement?.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, "0\x1b[201~\n\n2000\n500\n");
  await shows(page, "Not entered");
  assert.deepEqual(await saves(page), []);
  await press(page, "Enter Escape End Enter x Alt+# Alt+d y");
  await shows(page, "x#y");
});

void test("the wheel scrolls, changes no value, and zooms with Ctrl", async () => {
  const page = await open(PAGE);
  const isBlocked = (deltaY: number, ctrlKey = false): Promise<boolean> =>
    page.locator(".xterm-screen").evaluate((target, wheel) => {
      return !target.dispatchEvent(new WheelEvent("wheel", { ...wheel, bubbles: true, cancelable: true }));
    }, { deltaY, ctrlKey });
  assert.equal(await isBlocked(100, true), false);
  await press(page, "Enter");
  await shows(page, "Start");
  const setup = await screen(page);
  await isBlocked(-100);
  await press(page, "F1");
  await shows(page, "Close this help");
  await press(page, "Escape");
  await shows(page, setup);

  await page.goto(`${PAGE}#works1:8`);
  await shows(page, "Enter begin");
  await press(page, "Enter 1 Enter 1 Enter");
  await isBlocked(-100);
  await shows(page, "Esc back");

  await page.goto(PAGE);
  await shows(page, "▸ Continue");
  await isBlocked(120);
  await shows(page, "▸ Great Works");
});

void test("the key bar stays in the last row when the terminal's room changes", async () => {
  const page = await open(`${PAGE}#chaco1:standard:8`, { viewport: { width: 1366, height: 650 } });
  const fitsItsRoom = (): Promise<unknown> => page.waitForFunction(() => {
    const [rows, room] = [document.querySelector(".xterm-rows"), document.getElementById("terminal")];
    if (!rows || !room || rows.clientWidth > room.clientWidth || rows.clientHeight > room.clientHeight) return false;
    return rows.firstElementChild?.textContent.includes("seed 8") && rows.lastElementChild?.textContent.includes("F1");
  });
  await page.setViewportSize({ width: 683, height: 650 });
  await fitsItsRoom();
  await page.addStyleTag({ content: "#buttons { display: grid; }" });
  await fitsItsRoom();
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

void test("the font follows the window", async () => {
  const page = await open(`${PAGE}#chaco1:standard:8:-46,2000,954`, { viewport: { width: 1366, height: 700 } });
  assert.ok(!(await page.locator("#buttons").isVisible()));
  await page.setViewportSize({ width: 700, height: 440 });
  await page.waitForFunction(() => {
    const rows = document.querySelector(".xterm-rows");
    return rows !== null && rows.clientWidth <= innerWidth && rows.lastElementChild?.textContent.includes("F1 help");
  });
  const small = await size(page);
  assert.ok(small.columns >= 79 && small.columns < 100 && small.rows >= 24, JSON.stringify(small));
});

void test("a click chooses from the menu, and Back does what Esc does until the menu", async () => {
  const page = await open(PAGE);
  await page.goto("about:blank");
  await page.goto(PAGE);
  const { x, y } = await placeOf(page, "Chaco Canyon");
  await page.mouse.click(x, y);
  await shows(page, "type to change");
  await press(page, "8 Enter Enter t");
  await shows(page, "Year by year");
  for (const [text, entry] of [["Esc menu", 1], ["Enter choose", null]] as const) {
    await pressBack(page);
    await shows(page, text);
    await page.waitForFunction((wanted) => history.state === wanted, entry);
  }
  await press(page, "Enter F1 Escape Escape");
  await shows(page, "Enter choose");
  await page.waitForFunction(() => !history.state);
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

void test("Back never makes the page push an entry, and neither does a key that is held down", async () => {
  const page = await open(`${PAGE}#chaco1:standard:8`);
  const session = await page.context().newCDPSession(page);
  const issues: string[] = [];
  session.on("Audits.issueAdded", ({ issue }) => issues.push(JSON.stringify(issue.details)));
  await session.send("Audits.enable");
  await press(page, "Enter m");
  await page.evaluate(() => {
    history.pushState = () => { throw new Error("Safari allows only so many."); };
  });
  for (const [key, opened] of [["c", page.getByLabel("The text to share")], ["F1", page.getByRole("main").getByText("Close this help")]] as const) {
    await press(page, key);
    await opened.waitFor();
    await pressBack(page);
    await opened.waitFor({ state: "hidden" });
    await page.waitForFunction(() => history.state === 1);
  }
  await press(page, `${"t ".repeat(120)}Escape ${"F1 ".repeat(120)}`);
  await shows(page, "Enter choose");
  assert.doesNotMatch(issues.join(), /Skippable/);
});

void test("Chaco Canyon is played, reviewed, replayed and deleted with the mouse alone", async () => {
  const page = await open(PAGE, { viewport: { width: 1366, height: 700 } });
  const pause = (): Promise<void> => page.waitForTimeout(420);
  await click(page, "Chaco Canyon", "standard");
  await shows(page, "● standard");
  await click(page, "Enter play");
  await pause();
  await click(page, "Enter begin");
  for (let year = 1; year <= 10; year++) {
    await shows(page, `${String(year)} of 10`);
    for (const question of ["to buy?", "to sell?", "to feed", "to plant"]) {
      await shows(page, question);
      await click(page, "m fill ", question === "to plant" ? "Enter play" : "Enter next");
    }
  }
  // The end of a game stops a run of clicks, until there has been a longer pause.
  await page.waitForTimeout(1020);
  await click(page, "v review");
  await pause();
  await click(page, "→");
  await shows(page, "Year 1000");
  await click(page, "Esc back");
  await pause();
  await click(page, "Esc menu", "History");
  await shows(page, "may delete these games");
  await pause();
  const row = await placeOf(page, "Chaco standard");
  await page.mouse.move(row.x, row.y);
  assert.equal(await page.locator(".xterm-screen").evaluate((part) => getComputedStyle(part).cursor), "pointer");
  await page.mouse.dblclick(row.x, row.y);
  await click(page, "→", "→", "→", "←");
  await shows(page, "move 2 of 10");
  await click(page, "Esc back");
  await pause();
  await click(page, "d delete", "Yes");
  await shows(page, "No games yet");
});

void test("a double click in the key bar is one click", async () => {
  const page = await open(`${PAGE}#works1:8`);
  await press(page, "Enter 1");
  const { x, y } = await placeOf(page, "Enter build");
  await page.mouse.dblclick(x, y);
  await shows(page, "Choose a plan");
  assert.equal((await onlySave(page)).code, "works1:8:canal");

  // The help leaves this place empty, and the second click must not select it as text.
  const help = await placeOf(page, "F1 help");
  await page.mouse.dblclick(help.x, help.y);
  await shows(page, "Close this help");
  assert.equal(await page.locator(".xterm-selection > div").count(), 0);
});

void test("a double click opens a row of History that was not selected", async () => {
  const page = await open(`${PAGE}#nearly1:456:35:0`);
  await press(page, "a");
  await page.goto(`${PAGE}#works1:8`);
  await shows(page, "Enter begin");
  await press(page, `Enter 1 Enter ${TO_HISTORY}`);
  const { x, y } = await placeOf(page, "Nearly from 35");
  await page.mouse.dblclick(x, y);
  await shows(page, "move 0 of 16");
});

void test("without the clipboard's interface, as over plain http, the page still copies", async () => {
  const page = await open(`${PAGE}#nearly1:456:35:0`, {}, () => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  await press(page, "Space c");
  await page.getByText("Copied.").waitFor();
  await closeSharing(page);
  await press(page, "Escape End Enter Control+v");
  await shows(page, "nearly1:456:35:1");
});

void test("in another site's frame, the page still copies", async (context) => {
  const address = await serve(context);
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  await page.setContent(`<iframe src="${address}/#nearly1:456:35:0" width="1000" height="600"></iframe>`);
  const frame = page.frameLocator("iframe");
  await frame.locator(".xterm-rows", { hasText: "F1 help" }).waitFor();
  await frame.locator(".xterm-helper-textarea").focus();
  await press(page, "Space c");
  await frame.getByText("Copied.").waitFor();
  await page.goto(address);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${address}/#nearly1:456:35:1`);
});

void test("text has a contrast of 4.5 to 1 in both themes", async () => {
  for (const colorScheme of ["dark", "light"] as const) {
    const page = await open(`${PAGE}#chaco1:standard:8:-46,2000,954:0,2020,400`, { colorScheme });
    await press(page, "End Enter");
    await shows(page, "for a suggestion");
    const ratios = await page.locator(".xterm-rows span").evaluateAll((spans) => {
      const luminance = (colour: string): number => {
        const channels = (colour.match(/\d+/g) ?? []).slice(0, 3).map((channel) => Number(channel) / 255);
        const linear = channels.map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
        return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => sum + weight * (linear[index] ?? 0), 0.05);
      };
      return spans.filter((span) => /\w/.test(span.textContent)).map((span) => {
        const { color, backgroundColor } = getComputedStyle(span);
        const paper = backgroundColor.startsWith("rgba") ? getComputedStyle(document.body).backgroundColor : backgroundColor;
        const ratio = luminance(color) / luminance(paper);
        return Math.max(ratio, 1 / ratio);
      });
    });
    assert.ok(ratios.length > 20 && Math.min(...ratios) >= 4.5, String(Math.min(...ratios)));
  }
});

void test("a screen reader gets the screen's words, and hears what changes", async () => {
  const page = await open(`${PAGE}#works1:8`);
  await press(page, "Enter");
  await page.getByRole("main").getByText("Choose this year's work.").waitFor();
  assert.doesNotMatch(await page.locator("body").ariaSnapshot(), /[\u2500-\u259f]/);
  const news = page.locator("[aria-live=polite]#news");
  for (const [keys, text] of [["1", "Selected: 1 Canal"], ["a", "Show the advice anyway?"], ["n Enter 1 Enter", "1000 was"]]) {
    await press(page, keys ?? "");
    await news.getByText(text ?? "").waitFor();
  }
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
  await page.locator("#loading").waitFor({ state: "detached" });
  assert.equal(await screen(page), "");
  await page.evaluate(() => {
    for (const canvas of document.querySelectorAll("canvas")) {
      canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
    }
  });
  await press(page, "Space");
  await shows(page, "Turn 1");
});
