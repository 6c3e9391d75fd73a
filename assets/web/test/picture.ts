// Takes the README's picture of the page on a phone.

import { advisedMoves, built, launch, press } from "./browser.js";

const browser = await launch("webgl");
const viewport = { width: 390, height: 740 };
const page = await browser.newPage({ viewport, isMobile: true, hasTouch: true, colorScheme: "dark", reducedMotion: "reduce" });
await page.goto(`${built("canyon.html")}#works1:33`);
await page.getByRole("button", { name: "Begin" }).waitFor();
await press(page, `Enter ${advisedMoves(8)}2`);
await page.getByRole("main").getByText("Selected: 2").waitFor();
await page.screenshot({ path: "assets/pictures/phone.png" });
await browser.close();
