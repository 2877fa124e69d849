// The web page as a reader meets it, in a real browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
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
/** A round robin of twenty, in which the first game starts from a position of its own. */
const PLAYERS = Array.from({ length: 20 }, (_, index) => `${String.fromCharCode(65 + index).repeat(3)}-Featherstonehaugh, Alexandra`);
const PAIRS = PLAYERS.flatMap((white, index) => PLAYERS.slice(index + 1).map((black) => [white, black]));
const LEAGUE = PAIRS.map(([white, black], index) => `[Event "League"][White "${white}"][Black "${black}"][WhiteElo "2000"][WhiteTitle "FM"]
${index ? "" : '[FEN "4k3/p3p3/8/8/8/8/P3P3/4K3 w - - 0 1"]'} 1. e4 e5 {${"Some words. ".repeat(9)}} 2. a3 a6 {Short.} 3. a4 {${"More words. ".repeat(12)}} a5 1-0`);
const league = join(folder, "league-games.html");
execFileSync(process.env.SCOREBOOK, ["convert", "-", "--to", "html", "-o", league], { input: LEAGUE.join("\n\n") });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Fails the test on any error in the page, and on any request but for the page itself. */
async function open(t, options = {}, hash = "#game-1", path = file) {
  const page = await browser.newPage(options);
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error));
  page.on("console", (message) => complaints.push(message.text()));
  page.on("request", (request) => request.url().includes("games.html") || complaints.push(request.url()));
  t.after(() => assert.deepEqual(complaints, []));
  await page.goto(pathToFileURL(path) + hash);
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
  const [board, move] = await Promise.all([".board", "b[aria-current]"].map((it) => page.locator(it).boundingBox()));
  assert.ok(board.y >= -1 && move.y >= board.y + board.height && move.y + move.height <= 576);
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

test("Back and Forward keep the place in the list and the move, and the title names the game", async (t) => {
  const page = await open(t, {}, "", league);
  const link = page.locator('.games a[href="#game-150"]');
  await link.scrollIntoViewIfNeeded();
  const { y } = await link.boundingBox();
  await link.click();
  await page.locator(".open").waitFor();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "F"]) await page.keyboard.press(key);
  assert.match(await position(page), /^RNBKQBNR/);
  assert.ok((await page.title()).includes(PAIRS[149][1]));
  await page.goBack();
  await link.waitFor();
  assert.equal(Math.round((await link.boundingBox()).y), Math.round(y));
  assert.equal(await page.title(), "League");
  await page.goForward();
  await page.locator(".open").waitFor();
  assert.equal(await currentMove(page), "2. a3");
  await page.reload();
  assert.equal(await currentMove(page), "2. a3");
});

test("on a phone the buttons stay put, each comment is in sight, and every target is large", async (t) => {
  const page = await open(t, PHONE, "#game-2", league);
  const forward = page.getByLabel("Go forward");
  const first = await forward.boundingBox();
  for (const comment of [null, "Some words.", null, "Short.", "More words.", null]) {
    await page.touchscreen.tap(first.x + 10, first.y + 10);
    assert.deepEqual(await forward.boundingBox(), first);
    const [board, text] = await Promise.all([page.locator(".board"), comment ? page.locator(".open").getByText(comment) : page.locator("b[aria-current]")].map((it) => it.boundingBox()));
    assert.ok(text.y >= board.y + board.height && text.y + text.height <= first.y, comment);
  }
  for (const target of await page.locator(".open b, .open a, .open button").all()) {
    const { width, height } = await target.boundingBox();
    assert.ok(width >= 44 && height >= 44, await target.textContent());
  }
});

test("the standings fit a laptop and A4, and a name leads to that player's games", async (t) => {
  const page = await open(t, { viewport: { width: 1280, height: 720 } }, "", league);
  const fits = () => page.$eval(".standings", (it) => it.offsetWidth <= it.parentElement.clientWidth + 1 && it.getBoundingClientRect().right <= innerWidth);
  assert.ok(await fits());
  await page.locator(".standings").getByRole("link", { name: PLAYERS[4] }).click();
  await page.getByText(`The games of ${PLAYERS[4]}`).waitFor();
  assert.equal(await page.locator(".games a:visible").count(), 19);
  await page.waitForTimeout(200);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.getByRole("link", { name: "All games" }).click();
  await page.locator(".standings").waitFor();
  await page.setViewportSize({ width: 700, height: 1000 });
  await page.emulateMedia({ media: "print" });
  assert.ok(await fits());
});

test("an address of no game says so, and a start is not drawn twice", async (t) => {
  const page = await open(t, {}, "#game-999", league);
  assert.ok(await page.getByText("This page has no such game.").isVisible());
  await page.locator('.games a[href="#game-1"]').click();
  await page.locator(".open").waitFor();
  assert.equal(await page.locator(".message:visible, figure:visible").count(), 0);
  assert.equal(await page.locator(".open figure").count(), 1);
});

test("while the page loads, an address shows its game as soon as that is there, and nothing else before", async (t) => {
  const html = readFileSync(league, "utf8");
  const cuts = [100, 102].map((number) => html.indexOf(`<article id="game-${number}"`));
  let answer;
  const server = createServer((_, response) => (answer = response).writeHead(200, { "content-type": "text/html" }).write(html.slice(0, cuts[0])));
  await new Promise((listens) => server.listen(0, "127.0.0.1", listens));
  t.after(() => server.close().closeAllConnections());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/#game-100`, { waitUntil: "commit" });
  await page.locator("#game-99").waitFor({ state: "attached" });
  assert.equal(await page.innerText("body"), "The page is loading.");
  answer.write(html.slice(...cuts));
  await page.locator("#game-100 .board").waitFor();
  answer.end(html.slice(cuts[1]));
});
