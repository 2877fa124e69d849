// The web page as a reader meets it, in a real browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const MARKUP = '</script><img src=x onerror="document.title=1">';
const GAMES = `[Event "Open"][Round "1"][White "Ann <b>"][Black "Bo"]
1. e4 { ${MARKUP} } d5 (1... c5 {[%cal Gg1f3] [%csl Rd4]} 2. Nf3) 2. e5 f5 3. exf6 Nc6 4. fxg7 Bg4
5. gxh8=N Qd7 6. Nf3 O-O-O $201 {${"Some words to scroll past. ".repeat(150)}} 7. d3 1-0

[Event "Open"][Round "1"][White "Cy"][Black "Di"]
1. d4 0-1`;
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const folder = mkdtempSync(join(tmpdir(), "scorebook-"));
const file = join(folder, "games.html");
execFileSync(process.env.SCOREBOOK, ["convert", "-", "--to", "html", "-o", file], { input: GAMES });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Fails the test on any error in the page, and on any request but for the page itself. */
async function open(t, options = {}, hash = "#game-1") {
  const page = await browser.newPage(options);
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error));
  page.on("console", (message) => complaints.push(message.text()));
  page.on("request", (request) => request.url().includes("games.html") || complaints.push(request.url()));
  t.after(() => assert.deepEqual(complaints, []));
  await page.goto(pathToFileURL(file) + hash);
  return page;
}

/** The ranks as they are seen from the top, as in a FEN. */
function position(page) {
  return page.$$eval(".board use[x]", (pieces) => {
    const rows = Array.from({ length: 8 }, () => Array(8).fill("1"));
    for (const piece of pieces) rows[piece.y.baseVal.value / 100][piece.x.baseVal.value / 100] = piece.href.baseVal[1];
    return rows.map((row) => row.join("").replace(/1+/g, (gap) => gap.length)).join("/");
  });
}

const currentMove = async (page) => (await page.textContent("b[aria-current]")).replace("\u00a0", " ");

test("the board follows keys through en passant, promotion and castling", async (t) => {
  const page = await open(t);
  assert.equal(await position(page), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await position(page), "2kr1bnN/pppqp2p/2n5/3p4/6b1/5N2/PPPP1PPP/RNBQKB1R");
  await page.getByLabel("Flip the board").click();
  assert.equal(await position(page), "R1BKQBNR/PPP1PPPP/2N5/1b6/4p3/5n2/p2pqppp/Nnb1rk2");
});

test("a click enters a variation with its arrows, and the keys lead on and out", async (t) => {
  const page = await open(t);
  await page.getByText("1… c5").click();
  assert.equal(await page.locator(".board .arrow.G, .board circle.R").count(), 2);
  for (const [key, move] of [["ArrowRight", "2. Nf3"], ["ArrowRight", "2. Nf3"], ["ArrowLeft", "1… c5"], ["ArrowUp", "1… d5"], ["ArrowRight", "2. e5"]]) {
    await page.keyboard.press(key);
    assert.equal(await currentMove(page), move);
  }
});

test("on a phone, a swipe steps, and the board and the move stay in sight", async (t) => {
  const page = await open(t, PHONE);
  const touch = await page.context().newCDPSession(page);
  const { y } = await page.locator(".board").boundingBox();
  for (const [type, x] of [["touchStart", 280], ["touchMove", 200], ["touchMove", 90], ["touchEnd"]]) {
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: y + 100 }] : [] });
  }
  assert.equal(await currentMove(page), "1. e4");
  await page.keyboard.press("End");
  const [board, move] = await Promise.all(["aside", "b[aria-current]"].map((it) => page.locator(it).boundingBox()));
  assert.ok(board.y >= -1 && move.y >= board.y + board.height && move.y + move.height <= 640);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("the list leads to a game and back, and the PGN downloads", async (t) => {
  const page = await open(t, PHONE, "");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.ok(await page.getByText("Standings after round 1").isVisible());
  await page.getByRole("link", { name: "Cy – Di" }).click();
  await page.getByLabel("Go forward").click();
  assert.equal(await currentMove(page), "1. d4");
  await page.goBack();
  await page.getByText("Standings after round 1").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download the PGN").click()]);
  assert.match(readFileSync(await download.path(), "utf8"), /\[White "Ann <b>"\][^]*1\. d4 0-1/);
});

test("without scripts it is a book, in which the user's text stays text", async (t) => {
  const page = await open(t, { javaScriptEnabled: false }, "");
  for (const text of [MARKUP, "After 6… O-O-O", "1. d4"]) assert.ok(await page.getByText(text).isVisible(), text);
  assert.equal(await page.locator("img, button").count(), 0);
});

test("it follows light and dark", async (t) => {
  for (const [colorScheme, isLight] of [["light", true], ["dark", false]]) {
    const page = await open(t, { colorScheme });
    const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(paper.match(/\d+/)[0] > 128, isLight);
  }
});
