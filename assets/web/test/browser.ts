// Chromium, and the page in a tab of it.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Browser, type Page } from "playwright-core";

/** The advisor's reign on seed 8. */
export const CHACO =
  "chaco1:standard:8:-46,2000,954:-40,2020,914:-44,2040,870:160,2040,1020:" +
  "-101,1200,600:-319,1220,610:30,1280,640:417,1280,640:128,1280,640:-30,1360,0";

export function built(name: string): string {
  return pathToFileURL(resolve("target/web", name)).href;
}

/** Without WebGL the screen is in the DOM, where a test can read it. */
export function launch(renderer: "dom" | "webgl"): Promise<Browser> {
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--no-first-run",
      renderer === "dom" ? "--disable-3d-apis" : "--enable-unsafe-swiftshader",
    ],
  });
}

/** The keys that play so many moves as advised, in a game that has had no advice yet. */
export function advisedMoves(moves: number): string {
  return "a y y Enter " + "a y Enter ".repeat(moves - 1);
}

export async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.trim().split(" ")) await page.keyboard.press(key);
}

/** Waits for the text, wherever the lines happen to break. */
export async function shows(page: Page, text: string): Promise<void> {
  const squeezed = (words: string): string => words.replace(/[\s│┃║]/g, "");
  for (let tries = 0; tries < 400; tries++) {
    if (squeezed(await screen(page)).includes(squeezed(text))) return;
    await page.waitForTimeout(50);
  }
  throw new Error(`No "${text}" in:\n${await screen(page)}`);
}

/** The middle of the first letter of the last place where `text` is shown. */
export async function placeOf(page: Page, text: string): Promise<{ x: number; y: number }> {
  await shows(page, text);
  return page.evaluate((wanted) => {
    const rows = [...document.querySelectorAll(".xterm-rows > div")].reverse();
    const row = rows.find((candidate) => candidate.textContent.includes(wanted));
    const letter = document.createRange();
    let offset = row?.textContent.lastIndexOf(wanted) ?? 0;
    for (const span of row?.children ?? []) {
      if (offset < span.textContent.length && span.firstChild) {
        letter.setStart(span.firstChild, offset);
        letter.setEnd(span.firstChild, offset + 1);
        break;
      }
      offset -= span.textContent.length;
    }
    const { x, y, width, height } = letter.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }, text);
}

export async function screen(page: Page): Promise<string> {
  return (await page.locator(".xterm-rows > div, #crash").allTextContents()).join("\n");
}

/** The lines that `canyon export` would print. */
export function saves(page: Page): Promise<string[]> {
  return page.evaluate(() => Object.values<string>(localStorage));
}
