// The page's speed, with the DOM renderer, since there a drawn frame can be seen.

import type { Page } from "playwright-core";
import { advisedMoves, built, launch, press, shows } from "./browser.js";

const RUNS = 15;
const browser = await launch("dom");

function median(figures: number[]): number {
  return figures.sort((a, b) => a - b)[figures.length >> 1] ?? NaN;
}

/** Milliseconds from the start of loading until the key bar is in the DOM. */
async function firstFrame(name: string): Promise<number> {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector(".xterm-rows")?.textContent.includes("help")) performance.mark("drawn");
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(built(name));
  await page.waitForFunction(() => performance.getEntriesByName("drawn").length > 0);
  const time = await page.evaluate(() => performance.getEntriesByName("drawn")[0]?.startTime ?? NaN);
  await page.close();
  return time;
}

/** Milliseconds from a key's event until the DOM has changed. */
async function digit(page: Page): Promise<number> {
  const drawn = page.evaluate(() => new Promise<number>((resolve) => {
    addEventListener("keydown", ({ timeStamp }) => {
      new MutationObserver(() => { resolve(performance.now() - timeStamp); })
        .observe(document, { childList: true, subtree: true });
    }, { once: true, capture: true });
  }));
  await page.waitForTimeout(80);
  await press(page, "4");
  const time = await drawn;
  await press(page, "Backspace");
  await page.waitForTimeout(80);
  return time;
}

/** The longest that the page was busy while a whole reign was played and evaluated. */
async function longestTask(start: string, moves: number): Promise<number> {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.goto(`${built("canyon.html")}#${start}`);
  await shows(page, "Enter begin");
  await page.evaluate(() => {
    new PerformanceObserver((tasks) => {
      for (const task of tasks.getEntries()) performance.measure("task", { start: 0, duration: task.duration });
    }).observe({ type: "longtask" });
  });
  await press(page, `Enter ${advisedMoves(moves)}`);
  await shows(page, "You chose well");
  return page.evaluate(() => Math.max(0, ...performance.getEntriesByName("task").map((task) => task.duration)));
}

/** Milliseconds to play and save the last move, in a game that was opened a moment before. */
async function lastMoveAfterResuming(): Promise<number> {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.goto(`${built("canyon.html")}#works1:33`);
  await shows(page, "Enter begin");
  await press(page, `Enter ${"1 Enter ".repeat(19)}`);
  await page.reload();
  await shows(page, "▸ Continue");
  // The keys are sent in one task, so that no year is evaluated between them.
  return page.evaluate(() => {
    const start = performance.now();
    for (const [key, keyCode] of [["Enter", 13], ["1", 49], ["Enter", 13]] as const) {
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- xterm.js recognises a key by this number.
      document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key, keyCode }));
    }
    const isFinished = Object.keys(localStorage).some((name) => name.includes("/finished/"));
    return isFinished ? performance.now() - start : NaN;
  });
}

const [own, empty, digits]: [number[], number[], number[]] = [[], [], []];
for (let run = 0; run < RUNS; run++) {
  own.push(await firstFrame("canyon.html"));
  empty.push(await firstFrame("empty.html"));
}
const page = await browser.newPage();
await page.goto(`${built("canyon.html")}#chaco1:standard:8`);
await shows(page, "Enter begin");
await press(page, "Enter");
for (let run = 0; run < 3 * RUNS; run++) digits.push(await digit(page));

const ms = (time: number): string => `${time.toFixed(1)} ms`;
const ratio = (median(own) / median(empty)).toFixed(2);
console.log(`first frame: ${ms(median(own))}, beside ${ms(median(empty))} when empty: ${ratio}×`);
console.log(`a digit: ${ms(median(digits))}`);
for (const [start, moves] of [["chaco1:standard:8", 10], ["works1:33", 20], ["outliers1:wash-masons:8", 20]] as const) {
  console.log(`longest task of 50 ms or more in ${start}: ${ms(await longestTask(start, moves))}`);
}
console.log(`last move of a game just resumed: ${ms(await lastMoveAfterResuming())}`);
await browser.close();
