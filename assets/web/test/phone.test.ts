// The built page on an imitated phone, played by taps alone.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import type { Page, ViewportSize } from "playwright-core";
import { built, launch, placeOf, saves, screen, shows } from "./browser.js";

const PAGE = built("canyon.html");
const USUAL = { width: 390, height: 664 };
const SMALL = { width: 320, height: 568 };
/** Long enough for two taps in one place not to be a double tap. */
const PAUSE_MS = 420;
const browser = await launch("dom");
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(() => browser.close());

async function open(code: string, viewport: ViewportSize = USUAL): Promise<Page> {
  const context = await browser.newContext({ viewport, isMobile: true, hasTouch: true, reducedMotion: "reduce" });
  const page = await context.newPage();
  await page.goto(code ? `${PAGE}#${code}` : PAGE);
  await page.locator("#main-command").waitFor();
  return page;
}

/** Taps each button in turn, with a pause after any tap that might be followed by one in the same place. */
async function tap(page: Page, ...labels: string[]): Promise<void> {
  for (const [index, name] of labels.entries()) {
    if (index > 0 && labels[index - 1] !== "Suggest") await page.waitForTimeout(PAUSE_MS);
    await page.getByRole("navigation").getByRole("button", { name, exact: true }).tap();
  }
}

async function tapText(page: Page, text: string): Promise<void> {
  const { x, y } = await placeOf(page, text);
  await page.touchscreen.tap(x, y);
}

async function codes(page: Page): Promise<string[]> {
  return (await saves(page)).map((save) => (JSON.parse(save) as { code: string }).code);
}

/** Each year takes four taps: a work, Build, a plan and Play. */
async function playTenYears(page: Page): Promise<void> {
  for (let year = 0; year < 10; year++) {
    await shows(page, "have ");
    await tapText(page, "have ");
    await tap(page, "Build");
    await tapText(page, "Farm, and hold land");
    await tap(page, "Play");
  }
  await shows(page, "You chose well");
}

for (const viewport of [USUAL, SMALL]) {
  const size = `${String(viewport.width)}×${String(viewport.height)}`;

  void test(`Nearly is played from the menu at ${size}`, async () => {
    const page = await open("", viewport);
    await tapText(page, "▸ Nearly");
    await tap(page, "4", "5", "7", "Erase", "6", "Next", "Play");
    await page.waitForTimeout(PAUSE_MS);
    // The tapping goes on past the win, where it must stop counting.
    const box = await page.locator("#main-command").boundingBox();
    for (let taps = 0; taps < 22; taps++) await page.touchscreen.tap((box?.x ?? 0) + 9, (box?.y ?? 0) + 9);
    await shows(page, "It took 16 turns!");
    await shows(page, "Turn 16");
    assert.deepEqual(await codes(page), ["nearly1:456:35"]);
  });

  void test(`Chaco Canyon is played from a link at ${size}`, async () => {
    const page = await open("chaco1:standard:8", viewport);
    await tap(page, "Begin");
    for (let year = 0; year < 10; year++) {
      for (const next of ["Next", "Next", "Next", "Play"]) await tap(page, "Suggest", next);
    }
    await shows(page, "You are re");
  });

  void test(`Great Works takes four taps a year at ${size}, and one more to share`, async () => {
    const page = await open("works1:8", viewport);
    await tap(page, "Begin");
    await playTenYears(page);
    await tap(page, "Share");
    assert.match(await page.getByLabel("The text to share").inputValue(), /^Great Works, seed 8\n/);
  });

  void test(`Outliers is played from the atlas at ${size}`, async () => {
    const page = await open("", viewport);
    await tapText(page, "Outliers");
    await shows(page, "gorge");
    await page.waitForTimeout(PAUSE_MS);
    await tapText(page, "···");
    await tap(page, "8", "Play", "Begin");
    await playTenYears(page);
    assert.match((await codes(page)).join(), /^outliers1:gorge-herders:8:/);
  });
}

void test("buttons are large enough, and neither they nor the game move when the screen changes", async () => {
  for (const viewport of [USUAL, SMALL, { width: 664, height: 390 }, { width: 568, height: 320 }, { width: 740, height: 240 }]) {
    const page = await open("chaco1:standard:8", viewport);
    const layouts = new Set<string>();
    for (const label of ["Begin", "Advice", "No", "Menu"]) {
      for (const button of await page.getByRole("button").all()) {
        const box = await button.boundingBox();
        assert.ok(box && box.width >= 44 && box.height >= 44, JSON.stringify(box));
        assert.ok(box.x + box.width <= viewport.width && box.y >= 0 && box.y + box.height <= viewport.height);
      }
      const boxes = [".xterm-screen", "#main-command"].map((part) => page.locator(part).boundingBox());
      layouts.add(JSON.stringify(await Promise.all(boxes)));
      const seven = page.getByRole("button", { name: "7", disabled: label === "No" });
      assert.equal(await seven.isVisible(), label !== "Begin");
      await tap(page, label);
      await page.waitForTimeout(PAUSE_MS);
    }
    assert.equal(layouts.size, 1);
  }
});

void test("the font is at least 14 pixels on an upright phone that is 360 pixels wide", async () => {
  for (const viewport of [{ width: 360, height: 560 }, USUAL, { width: 430, height: 740 }]) {
    const page = await open("chaco1:standard:8", viewport);
    await shows(page, "Congratulations");
    const size = await page.locator(".xterm-rows").evaluate((rows) => parseFloat(getComputedStyle(rows).fontSize));
    assert.ok(size >= 14, String(size));
  }
});

void test("a double tap plays no move on the next screen", async () => {
  const page = await open("");
  await tapText(page, "▸ Nearly");
  await tap(page, "Next");
  await page.waitForTimeout(PAUSE_MS);
  // Both taps are sent at once, so that they are a double tap on however slow a computer.
  await page.locator("#main-command").evaluate((button: HTMLElement) => {
    for (const click of [new MouseEvent("click", { bubbles: true }), new MouseEvent("click", { bubbles: true })]) {
      button.dispatchEvent(click);
    }
  });
  await shows(page, "Turn 0");
  assert.deepEqual(await saves(page), []);
});

void test("steady tapping gets past the guard against double taps", async () => {
  const page = await open("");
  await tapText(page, "▸ Nearly");
  await tap(page, "Next");
  await page.waitForTimeout(PAUSE_MS);
  for (let taps = 0; taps < 5; taps++) {
    await page.locator("#main-command").tap();
    await page.waitForTimeout(150);
  }
  assert.equal((await saves(page)).length, 1);
});

void test("buttons work after a browser has translated them", async () => {
  const page = await open("works1:8");
  await page.getByRole("button", { name: "Begin" }).evaluate((button) => {
    button.replaceChildren(Object.assign(document.createElement("span"), { textContent: "Empezar" }));
  });
  await page.getByText("Empezar").tap();
  await shows(page, "Choose this year's work.");
});

void test("the first touch brings up the buttons on a screen that claims to have a mouse", async () => {
  const page = await browser.newPage({ viewport: USUAL });
  await page.goto(PAGE);
  await shows(page, "F1 help");
  await page.locator(".xterm-screen").dispatchEvent("pointerup", { pointerType: "touch" });
  await page.getByRole("button", { name: "Choose" }).waitFor();
});

void test("a code is typed into a real text box", async () => {
  const page = await open("");
  await tapText(page, "Enter a code");
  await page.waitForTimeout(PAUSE_MS);
  await tapText(page, "type or paste in");
  await page.locator("#text-box:focus").waitFor();
  // An on-screen keyboard leaves the page wider than it is high.
  await page.setViewportSize({ width: USUAL.width, height: 340 });
  await page.getByLabel("Game code").fill("Try this!\nworks1:8");
  await page.getByRole("main").getByText("Great Works, seed 8").waitFor();
  assert.equal((await page.locator("#buttons").boundingBox())?.width, USUAL.width);
  await tap(page, "Open");
  await page.getByRole("button", { name: "Begin" }).waitFor();
  assert.ok(!(await page.getByLabel("Game code").isVisible()));
});

void test("a swipe scrolls", async () => {
  const page = await open("chaco1:standard:8");
  await shows(page, "Congratulations");
  const session = await page.context().newCDPSession(page);
  await session.send("Input.synthesizeScrollGesture", { x: 200, y: 400, yDistance: -350, gestureSourceType: "touch" });
  await shows(page, "revered at 1000");
});

void test("a tap straight after a flick counts, and two fingers are left to zoom", async () => {
  const page = await open("chaco1:standard:8");
  const session = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...ys: number[]): Promise<unknown> =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: ys.map((y, id) => ({ id, x: 200, y })) });
  await page.evaluate(() => {
    addEventListener("touchmove", (event) => {
      document.title += ` ${String(event.touches.length)}:${String(event.defaultPrevented)}`;
    });
  });
  await touch("touchStart", 400);
  for (const y of [340, 270, 190, 100]) await touch("touchMove", y);
  await touch("touchEnd");
  await tap(page, "Begin");
  await shows(page, "wish to buy?");

  await touch("touchStart", 200, 240);
  for (const spread of [40, 80]) await touch("touchMove", 200 - spread, 240 + spread);
  await touch("touchEnd");
  assert.deepEqual(new Set((await page.title()).match(/\d:\w+/g)), new Set(["1:true", "2:false"]));
});

void test("a page that grows taller than it is wide turns upright", async () => {
  const page = await open("chaco1:standard:8", { width: 412, height: 340 });
  await page.locator("body.sideways").waitFor();
  await page.setViewportSize({ width: 412, height: 760 });
  await page.waitForFunction(() => {
    const rows = document.querySelector(".xterm-rows");
    return rows !== null && parseFloat(getComputedStyle(rows).fontSize) >= 14;
  });
});

void test("a double tap on the share box's Close does not reach the button beneath", async () => {
  const page = await open("chaco1:standard:8", { width: 375, height: 553 });
  await tap(page, "Begin");
  await shows(page, "wish to buy?");
  const form = await screen(page);
  await page.waitForTimeout(PAUSE_MS);
  await tap(page, "Code");
  const box = page.getByRole("dialog");
  const [close, digit] = await Promise.all([
    box.getByRole("button", { name: "Close" }).boundingBox(),
    page.locator("#digits [name='5']").boundingBox(),
  ]);
  assert.ok(close && digit);
  const [x, y] = [Math.max(close.x, digit.x) + 2, Math.max(close.y, digit.y) + 2];
  assert.ok([close, digit].every((button) => x < button.x + button.width && y < button.y + button.height));
  await page.waitForTimeout(PAUSE_MS);
  for (const pause of [0, 0, PAUSE_MS]) {
    await page.waitForTimeout(pause);
    await page.touchscreen.tap(x, y);
  }
  await page.waitForTimeout(PAUSE_MS);
  assert.ok(await box.isHidden());
  assert.equal(await screen(page), form);
});
