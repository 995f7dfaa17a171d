// Code that scores in passes is given them all, and one pass is not judged for the whole.
import { expect, test } from "vitest";
import { searchIn } from "./fake-project.js";

const PASSES = "frames(), pins(), spares(), strikes()";

/** Each frame's first three balls. */
function triplesOf(balls) {
  let at = 0;
  return Array.from({ length: 10 }, () => {
    const triple = balls.slice(at, at + 3);
    at += balls[at] === 10 ? 1 : 2;
    return triple;
  });
}

const sumOf = (part) => (triples) => triples.reduce((sum, triple) => sum + part(triple), 0);
const pinsIn = sumOf(([a, b]) => (a === 10 ? a : a + b));
const bonusesIn = sumOf(([a, b, c]) => (a === 10 ? b + c : a + b === 10 ? c : 0));

function sheetWith(spareBonus = (triple) => triple[2]) {
  return () => {
    class Sheet {
      points = 0;
      constructor(balls) {
        this.balls = balls;
      }
      frames() {
        this.triples = triplesOf(this.balls);
      }
      pins() {
        this.points += pinsIn(this.triples);
      }
      spares() {
        for (const triple of this.triples)
          if (triple[0] < 10 && triple[0] + triple[1] === 10) this.points += spareBonus(triple);
      }
      strikes() {
        for (const [a, b, c] of this.triples) if (a === 10) this.points += b + c;
      }
      clear() {
        this.points = 0;
      }
      total() {
        return this.points;
      }
    }
    return { Sheet };
  };
}

function testOf(passes) {
  const steps = [...passes.split(", "), "total()"].map((step) => `sheet.${step}`);
  return `import { Sheet } from "./sheet.js"; sheet = new Sheet(perfect); ${steps.join("; ")} === 300`;
}

test.each([
  ["with no tests", {}],
  ["as its tests do", { "sheet.test.js": testOf(PASSES) }],
])("every pass is taken, %s", async (_, tests) => {
  const { called } = await searchIn({ "sheet.js": sheetWith(), ...tests });
  expect(called).toEqual([`new Sheet(balls), ${PASSES}, total()`]);
});

test("a pass whose bonus is wrong is taken too, so that the mistake is its own", async () => {
  const { called } = await searchIn({ "sheet.js": sheetWith(([first]) => first) });
  expect(called).toEqual([`new Sheet(balls), ${PASSES}, total()`]);
});

test("a pass that the tests have yet to take is not added", async () => {
  const begun = "frames(), pins(), spares()";
  const { called } = await searchIn({ "sheet.js": sheetWith(), "sheet.test.js": testOf(begun) });
  expect(called).toEqual([`new Sheet(balls), ${begun}, total()`]);
});

test.each([
  [
    "by a name that says nothing of a score",
    () => {
      class Card {
        parts = [];
        constructor(balls) {
          this.triples = triplesOf(balls);
        }
        count() {
          this.parts.push(pinsIn(this.triples));
          return this.parts;
        }
        addStrikesAndSpares() {
          this.parts.push(bonusesIn(this.triples));
        }
        summary() {
          return `You scored ${this.parts.reduce((a, b) => a + b, 0)} today`;
        }
      }
      return { Card };
    },
    "Card.count gets no bonus right, but addStrikesAndSpares may add them.",
  ],
  [
    "for a printer to add to",
    () => {
      const screen = [];
      class Card {
        constructor(balls) {
          this.triples = triplesOf(balls);
        }
        baseScore() {
          return pinsIn(this.triples);
        }
        forStrikesAndSpares() {
          return bonusesIn(this.triples);
        }
        show() {
          screen.push(this.baseScore() + this.forStrikesAndSpares());
        }
      }
      return { Card };
    },
    "Card.baseScore gets no bonus right, but show may add them.",
  ],
])("what counts the pins, %s, is not failed for the bonuses", async (_, file, doubt) => {
  expect(await searchIn({ "card.js": file })).toMatchObject({ called: [], doubt });
});

test("a score that has yet to use its bonuses is failed", async () => {
  function file() {
    class Card {
      constructor(balls) {
        this.triples = triplesOf(balls);
      }
      getScore() {
        return pinsIn(this.triples);
      }
      forStrikesAndSpares() {
        return bonusesIn(this.triples);
      }
    }
    return { Card };
  }
  expect((await searchIn({ "card.js": file })).called).toEqual(["new Card(balls), getScore()"]);
});
