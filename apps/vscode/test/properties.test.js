import { format, parse } from "@tenpin/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { locate } from "../src/find/locate.js";
import { anyGames, fileOf, games } from "./cursor.js";

const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 167, numRuns });
const styles = fc.constantFrom("kata", "sheet", "pipes");
const framesOf = (game) => game.frames.map(({ balls }) => balls.map(({ pins }) => pins));

/** What is found from every so many places in a text. */
const sweep = (path, text, step = 7) =>
  Array.from({ length: Math.ceil(text.length / step) }, (_, n) =>
    locate(fileOf(path, text), n * step),
  );

test("once a game that is being typed shows, it stays", () => {
  check(8, games, styles, (game, style) => {
    const line = format(game, style);
    // A last frame that is also the total so far is read as that total.
    fc.pre(
      !game.frames.some(
        (_, n) =>
          parse(framesOf(game).slice(0, n)).game.total ===
          Number(format(game, "sheet").split(" ")[n]),
      ),
    );
    const shown = Array.from(line, (_, last) => {
      const typed = line.slice(0, last + 1);
      const found = locate(fileOf("a.txt", typed), typed.length);
      return found && !found.problem ? "+" : "-";
    });
    expect(shown.join(""), line).toMatch(/^-*\++$/);
  });
});

test("a list is one game from anywhere in it, however it is laid out", () => {
  const lists = [framesOf, (game) => framesOf(game).flat(), (game) => format(game).split(" ")];
  check(6, games, fc.constantFrom(...lists), fc.nat(2), (game, listOf, indent) => {
    const found = sweep("bowling.js", JSON.stringify(listOf(game), null, indent));
    expect(new Set(found.filter(Boolean).map((each) => each.game.total))).toEqual(
      new Set([game.total]),
    );
  });
});

const totalsIn = (found) =>
  new Set(found.flatMap((each) => (each && !each.problem ? each.game.total : [])));

describe("with a key dropped, doubled or replaced inside a game", () => {
  const slips = fc.oneof(
    fc.constant(() => ""),
    fc.constant((key) => key + key),
    fc.constantFrom(..."X/-0123456789 xoOlzc.,;=?*|F'\"([+").map((other) => () => other),
  );
  const layouts = fc.constantFrom("kata", "sheet", "compact", "pins", "pipes");
  const places = fc.noBias(fc.nat());

  test.each(["@", "Bo: @", "Ann @, on Friday", "| Ann | @ |", 'score("@");', "// @"])(
    "no part of it is scored, in %j",
    (around) => {
      const pipe = around.startsWith("|") ? "\\|" : "|";
      const find = (line) =>
        sweep("bowling.txt", around.replace("@", line.replaceAll("|", pipe)), 12);
      let shown = 0;
      check(100, anyGames, layouts, places, slips, (game, layout, place, slip) => {
        const keys = [...format(game, layout)];
        const lastBall = keys.findLastIndex((key) => key !== "|");
        const at = 1 + (place % (lastBall - 1));
        const line = keys.with(at, slip(keys[at])).join("");
        const found = find(line);
        // A slip may leave a legal game, which is then scored from end to end.
        const { problem, game: left } = parse(line);
        const parts = [...totalsIn(found)].filter((total) => problem || total !== left.total);
        expect(parts, line).toEqual([]);
        if (found.some(Boolean)) shown++;
      });
      expect(shown).toBeGreaterThan(70);
    },
  );
});

test("a list gets its score, and with a wrong count no part of it does", () => {
  const wraps = fc.constantFrom("[@]", "Frame(@)", "{ balls: [@] }");
  check(6, games, fc.nat(8), wraps, (game, index, wrap) => {
    const write = (frames) => `[${frames.map((balls) => wrap.replace("@", balls))}]`;
    const whole = write(framesOf(game));
    expect(locate(fileOf("bowling.js", whole), whole.indexOf("7")).game.total).toBe(game.total);
    const spoilt = write(framesOf(game).with(index, [7, 8]));
    expect(totalsIn(sweep("bowling.js", spoilt)), spoilt).toEqual(new Set());
  });
});

test("in any text at all, what is found is at the cursor", () => {
  const texts = fc.string({
    unit: fc.constantFrom(...'XX7/9-- 10 5,|  "(8)?.a[]\n#', "X 7/ ", "9- X "),
    maxLength: 60,
    size: "max",
  });
  let finds = 0;
  check(250, texts, fc.nat(60), (text, wish) => {
    const offset = Math.min(wish, text.length);
    const found = locate(fileOf("bowling", text), offset);
    if (!found) return;
    finds++;
    expect(found.start).toBeLessThanOrEqual(offset);
    expect(text.slice(found.end, offset)).toMatch(/^[\s|,]*$/);
  });
  expect(finds).toBeGreaterThan(5);
});
