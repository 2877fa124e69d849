// The page for sending photos, in a real browser at a phone's size.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { chromium } from "playwright-core";

const SHEET = readFileSync("tests/cases/sheets/short.jpg");
const file = (buffer) => ({ name: "../<b>.jpg", mimeType: "image/jpeg", buffer });

test("photos arrive, and each that does not says why", async (t) => {
  const inbox = spawn(process.env.INBOX, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: inbox.stdout })[Symbol.asyncIterator]();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  t.after(() => Promise.all([browser.close(), inbox.kill()]));
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto((await lines.next()).value);

  const give = async (button, files) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText(button).tap()]);
    await chooser.setFiles(files);
    await page.waitForFunction(() => !document.querySelector("ol").textContent.includes("on its way"));
  };
  await give("Take a photo", file(SHEET));
  await give("Choose photos", [file(Buffer.from("1. e4")), file(Buffer.alloc(40_000_001)), file(SHEET)]);
  assert.deepEqual(await page.locator("li").allTextContents(), [
    "This photo is in the pile.",
    "This photo has more than 40 MB, which is the limit.",
    "This is no picture that Scorebook can read.",
    "This photo is in the pile.",
  ]);
  assert.equal((await lines.next()).value, `${SHEET.length} jpg`);
  assert.ok((await page.getByText("Take a photo").boundingBox()).height >= 48);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  inbox.stdin.end();
  await once(inbox, "exit");
  await give("Take a photo", file(SHEET));
  assert.match(await page.locator("li").first().textContent(), /did not arrive.*Send again/);
  if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });
  assert.deepEqual(errors, []);
});
