import { statSync } from "node:fs";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { startEditor } from "./editor.js";

const GAME = "X 7/ 9- X -8 8/ -6 X X X81";
const NOTES = `# Friday night

Ann: ${GAME}, a new best
Bo: X 7/ 9-
Cy: X 7/ 78 X -8 8/ -6 X X X81

account: XXXXXXXXXXXX

    frames = [
        [10], [7, 3], [9, 0],  # a good start
        [10], [0, 8], [8, 2], [0, 6],
        [10], [10], [10, 8, 1],
    ]
`;
const WINDOWS = `${NOTES}${"\n".repeat(80)}The end`.replaceAll("\n", "\r\n");
const SOON = { timeout: 30_000 };
let editor;
let page;

const hover = () => page.locator(".monaco-hover:not(.hidden)").filter({ visible: true });
const status = () => page.locator('[id$="tenpin.score"]').filter({ visible: true });
const textOf = async (locator) =>
  (await locator.allInnerTexts()).join().replaceAll("\u00a0", " ").trim();
const shows = (locator) => expect.poll(() => textOf(locator), SOON);

/**
 * The middle of a character, in the line that holds some text. Finding the line and measuring it are
 * one step: the editor replaces a line when it colours it, and the old one then measures 0, 0.
 */
async function place(text, column) {
  const measure = ([text, column]) => {
    const line = [...document.querySelectorAll(".view-line")].find(({ textContent }) =>
      textContent.replaceAll("\u00a0", " ").includes(text),
    );
    if (!line) return undefined;
    const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    let left = column;
    while (walker.nextNode().length <= left) left -= walker.currentNode.length;
    const range = new Range();
    range.setStart(walker.currentNode, left);
    range.setEnd(walker.currentNode, left + 1);
    const { x, y, width, height } = range.getBoundingClientRect();
    return [x + width / 3, y + height / 2];
  };
  return (await page.waitForFunction(measure, [text, column])).jsonValue();
}

async function leave() {
  await page.keyboard.press("Escape");
  await page.mouse.move(1000, 520);
  await shows(hover()).toBe("");
}

async function pointAt(start, column) {
  await leave();
  await page.mouse.move(...(await place(start, column)), { steps: 3 });
}

async function clickAt(start, column) {
  await leave();
  await page.mouse.click(...(await place(start, column)));
}

/** The editor asks once for each move of the mouse, and drops the answer if it is busy settling. */
function expectHover(start, column, pattern) {
  return vi.waitFor(async () => {
    await pointAt(start, column);
    await vi.waitFor(async () => expect(await textOf(hover())).toMatch(pattern), 5000);
  }, SOON);
}

async function expectNoHover(start, column) {
  await pointAt(start, column);
  await page.waitForTimeout(2000);
  expect(await textOf(hover())).toBe("");
}

/** The rows that the card takes on the screen, at how many places they end, and whether it fits. */
function measureCard() {
  return hover()
    .locator(".monaco-tokenized-source")
    .evaluate((source) => {
      const range = new Range();
      range.selectNodeContents(source);
      const ends = new Map(
        [...range.getClientRects()]
          .filter((box) => box.width > 0)
          .map((box) => [Math.round(box.top), Math.round(box.right)]),
      );
      const content = source.closest(".monaco-hover-content");
      return {
        rows: ends.size,
        widths: new Set(ends.values()).size,
        scrolls:
          content.scrollWidth > content.clientWidth || content.scrollHeight > content.clientHeight,
      };
    });
}

beforeAll(async () => {
  editor = await startEditor({ "notes.md": NOTES, "windows.md": WINDOWS });
  page = editor.page;
  await editor.open("notes.md");
  await page.mouse.click(...(await place("Ann:", 10)));
  await status().waitFor();
});
afterAll(() => editor?.stop());

test("the package is under 100 KB", () => {
  expect(statSync(new URL("../tenpin.vsix", import.meta.url)).size).toBeLessThan(100_000);
});

test("it runs in an untrusted workspace", async () => {
  await shows(page.locator('[id="status.workspaceTrust"]')).toBe("Restricted Mode");
  await shows(status()).toBe("Bowling: 167");
});

test.each(["dark", "light"])(
  "a game's hover lines up, unwrapped and unscrolled, in %s",
  async (theme) => {
    await page.emulateMedia({ colorScheme: theme });
    await page.locator(`.monaco-workbench.${theme === "dark" ? "vs-dark" : "vs"}`).waitFor();
    await expectHover("Ann:", 13, /^167, final score.*Frame 4: strike, 10 \+ 0 \+ 8 = 18$/s);
    expect(await textOf(hover().locator("strong"))).toBe("167");
    await page.waitForTimeout(1000);
    await page.screenshot({ path: `.reports/hover-${theme}.png` });

    expect(await measureCard()).toEqual({ rows: 6, widths: 1, scrolls: false });
  },
);

test("a list over several lines is one game", async () => {
  await expectHover("[10], [0, 8]", 15, /^167, final score.*Frame 5: open, 0 \+ 8 = 8$/s);
  await page.screenshot({ path: ".reports/list.png" });
});

test("an unfinished game shows its total so far", async () => {
  await expectHover("Bo:", 6, /^48 so far, best possible 258. Next: frame 4, ball 1/);
  await page.screenshot({ path: ".reports/unfinished.png" });
});

test("an illegal game shows the problem, and no score", async () => {
  await expectHover("Cy:", 25, /^Frame 3: only 3 pins were standing, so 8 cannot fall.\s+┌/);
  await page.screenshot({ path: ".reports/illegal.png" });
});

test("a look-alike gets no hover", () => expectNoHover("account:", 14));

test("the status bar follows edits, opens the hover, and hides elsewhere", async () => {
  await clickAt("Bo:", 6);
  await shows(status()).toBe("Bowling: 48 so far");
  await page.keyboard.press("End");
  await page.keyboard.type(" 52");
  await shows(status()).toBe("Bowling: 55 so far");
  expect(await status().locator("a").getAttribute("aria-label")).toContain(
    "Bowling score 55 so far",
  );
  await status().click();
  await shows(hover()).toMatch(/^55 so far/);
  await clickAt("account:", 14);
  await shows(status()).toBe("");
});

test("the setting turns it off, for one language", async () => {
  await clickAt("Ann:", 10);
  await shows(status()).toBe("Bowling: 167");
  editor.configure({ "[markdown]": { "tenpin.enabled": false } });
  await shows(status()).toBe("");
  await expectNoHover("Ann:", 13);
  editor.configure({ "[python]": { "tenpin.enabled": false } });
  await shows(status()).toBe("Bowling: 167");
});

test("at font size 24 the card is folded, with its numbers and borders, and is not wrapped", async () => {
  editor.configure({ "editor.fontSize": 24 });
  await page.locator('.view-lines[style*="font-size: 24px"]').waitFor();
  await expectHover("Ann:", 13, /^167, final score/);
  await page.waitForTimeout(1000);
  await page.screenshot({ path: ".reports/large.png" });
  expect(await measureCard()).toMatchObject({ rows: 7, widths: 2 });
  editor.configure({});
  await page.locator('.view-lines[style*="font-size: 14px"]').waitFor();
});

test("it works in an untitled file", async () => {
  await page.keyboard.press("F1");
  await page.keyboard.type("new untitled text file");
  await page.getByRole("option", { name: "File: New Untitled Text File" }).click();
  await page.locator(".tab.active", { hasText: /^Untitled-1$/ }).waitFor();
  await page.locator('.monaco-editor.focused[data-uri^="untitled:"]').waitFor();
  await page.keyboard.type("X X X X X X X X X X X X");
  await shows(status()).toBe("Bowling: 300");
  await expectHover("X X X X X X", 4, /^300, final score/);
});

test("the status bar stays while a game is typed", async () => {
  await page.keyboard.type("\nX 7/ 9-");
  await shows(status()).toBe("Bowling: 48 so far");
  await status().evaluate((item) => {
    window.blinks = 0;
    const count = () => (window.blinks += Number(!item.isConnected));
    new MutationObserver(count).observe(item.parentNode, { childList: true });
  });
  await page.keyboard.type(" X -8 8/ ", { delay: 150 });
  await shows(status()).toBe("Bowling: 84 so far");
  await status().click();
  await shows(hover()).toMatch(/^84 so far/);
  await page.screenshot({ path: ".reports/typing.png" });
  expect(await page.evaluate(() => window.blinks)).toBe(0);
  await leave();
  await page.keyboard.type("\n");
  await expect.poll(() => page.evaluate(() => window.blinks), SOON).toBeGreaterThan(0);
});

test("a slip is shown as one, and the score is back once it is mended", async () => {
  await page.keyboard.type("8/72 X 9- 63 X X 7/ 81 72");
  await shows(status()).toBe("Bowling: illegal game");
  await expectHover("8/72", 13, /^Frame 1: /);
  await page.screenshot({ path: ".reports/slip.png" });
  await clickAt("8/72", 2);
  await page.keyboard.type(" ");
  await shows(status()).toBe("Bowling: 146");
});

test("selected marks are read as they are, and a selected number is not", async () => {
  await page.keyboard.press("End");
  await page.keyboard.type("\n3-");
  await page.keyboard.press("Shift+Home");
  await shows(status()).toBe("Bowling: 3 so far");
  await page.mouse.move(...(await place("3-", 1)), { steps: 3 });
  await shows(hover()).toMatch(/^3 so far/);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("00");
  await page.keyboard.press("Shift+Home");
  await page.getByText("(3 selected)").waitFor();
  await expectNoHover("300", 1);
  expect(await textOf(status())).toBe("");
});

test("in a file with CRLF, the frame is the one under the mouse", async () => {
  await page.getByRole("treeitem", { name: "windows.md" }).dblclick();
  await shows(page.locator('[id="status.editor.eol"]')).toBe("CRLF");
  await expectHover("Ann:", 13, /^167, final score.*Frame 4: strike/s);
  await expectHover("[10], [0, 8]", 15, /^167, final score.*Frame 5: open/s);
});

test.each([false, true])(
  "a click on the status bar brings the game back into view (smooth scrolling: %s)",
  async (isSmooth) => {
    editor.configure({ "editor.smoothScrolling": isSmooth });
    await clickAt("Bo:", 6);
    await shows(status()).toBe("Bowling: 48 so far");
    await vi.waitFor(
      async () => {
        await page.mouse.wheel(0, 1000);
        expect(await page.locator(".view-lines").innerText()).toContain("end");
      },
      { ...SOON, interval: 100 },
    );
    await status().click();
    await shows(hover()).toMatch(/^48 so far/);
    expect(await page.locator(".view-lines").innerText()).toContain("Bo:");
  },
);
