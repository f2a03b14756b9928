import { JSDOM } from "jsdom";
import { describe, expect, test } from "vitest";
import { LEVELS } from "../../originals/char-min-glee/levels.js";
import { bundleGame } from "./bundle.js";

const NEXT = ["NEXT"];
const WIN = ["Ü", "WIN!"];

const load = bundleGame("char-min-glee", ["main"], ["./levels*"]);

/** Loads the game on a new page, with the given levels in place of its own if there are any. */
function play(...levels) {
  const { window } = new JSDOM("<body>");
  const errors = [];
  window.addEventListener("error", ({ error }) => errors.push(error));
  load({ document: window.document, require: () => ({ LEVELS: levels.length > 0 ? levels : LEVELS }) });

  const lines = () => {
    const found = [[]];
    for (const element of window.document.querySelectorAll("button, br")) {
      if (element.tagName === "BR") found.push([]);
      else found.at(-1).push(element);
    }
    return found;
  };
  const labels = () => lines().map((line) => line.map((button) => button.textContent).join(""));
  return {
    errors,
    controls: () => labels()[0],
    rows: () => labels().slice(1),
    click: (row, column) => lines()[row + 1][column].click(),
    reset: () => lines()[0][0].click(),
    undo: () => lines()[0][1].click(),
  };
}

describe("the page", () => {
  test("shows reset, undo and the first level, and the next level once that is solved", () => {
    const game = play();
    expect(game.controls()).toBe("⟲⤺");
    expect(game.rows()).toEqual(["001", "0", "0000"]);
    for (const [row, column] of [
      [0, 1],
      [0, 0],
      [1, 0],
      [2, 0],
      [2, 1],
      [2, 2],
      [2, 3],
    ])
      game.click(row, column);
    expect(game.rows()).toEqual(["0_0", "__1", "0"]);
  });

  test("has twelve levels and a win screen", () => {
    expect(LEVELS.slice(12)).toEqual([WIN]);
  });

  test("gives an empty row a line, and counts it as distance", () => {
    const game = play(["00", "", "2"], WIN);
    game.click(0, 0);
    expect(game.rows()).toEqual(["20", "", "2"]);
  });
});

describe("a click on a number", () => {
  test("adds every number that equals its distance, to what the cell held", () => {
    const game = play(["1120", "1"], WIN);
    game.click(0, 0);
    expect(game.rows()).toEqual(["5120", "1"]);
  });

  test("measures in a straight line, and does not round", () => {
    const game = play(["0", "_1", "__3", "____5", "0"], WIN);
    game.click(0, 0);
    expect(game.rows()[0]).toBe("5");
  });

  test("wins at once if the cell is filled before the scan reaches it", () => {
    const game = play(["10"], NEXT, WIN);
    game.click(0, 1);
    expect(game.rows()).toEqual(NEXT);
  });

  test("wins one click late if the scan passes the cell while it is still 0", () => {
    const game = play(["01"], NEXT, WIN);
    game.click(0, 0);
    expect(game.rows()).toEqual(["11"]);
    game.click(0, 1);
    expect(game.rows()).toEqual(NEXT);
  });
});

describe("an arrow", () => {
  test.each([
    ["takes the number to its right", ">30", "3>0"],
    ["leaves 0 at the end of its row, which grows", ">", "0>"],
    ["leaves 0 for a blank", ">_", "0>"],
    ["overwrites another arrow", ">>", "0>"],
    ["does not win, even with no zero left", ">3", "3>"],
  ])("%s", (_, before, after) => {
    const game = play([before], NEXT, WIN);
    game.click(0, 0);
    expect(game.rows()).toEqual([after]);
  });
});

describe("undo and reset", () => {
  test("undo goes back one click at a time, and stops at the start", () => {
    const game = play([">12"], WIN);
    game.click(0, 0);
    game.click(0, 1);
    const seen = [1, 2, 3].map(() => {
      game.undo();
      return game.rows()[0];
    });
    expect(seen).toEqual(["1>2", ">12", ">12"]);
  });

  test("a blank does nothing, and is not a step", () => {
    const game = play([">1_"], NEXT, WIN);
    game.click(0, 0);
    game.click(0, 2);
    expect(game.rows()).toEqual(["1>_"]);
    game.undo();
    expect(game.rows()).toEqual([">1_"]);
  });

  test("a click that changes nothing is a step", () => {
    const game = play([">70"], WIN);
    game.click(0, 0);
    game.click(0, 2);
    game.undo();
    expect(game.rows()).toEqual(["7>0"]);
    game.undo();
    expect(game.rows()).toEqual([">70"]);
  });

  test("reset keeps the stack, and is not a step", () => {
    const game = play([">12"], WIN);
    game.click(0, 0);
    game.click(0, 1);
    game.reset();
    expect(game.rows()).toEqual([">12"]);
    game.undo();
    expect(game.rows()).toEqual(["1>2"]);
  });

  test("winning a level empties the stack", () => {
    const game = play(["10"], NEXT, WIN);
    game.click(0, 1);
    game.undo();
    expect(game.rows()).toEqual(NEXT);
  });
});

test("the last level leads to the win screen, which stays and never throws", () => {
  const game = play(["10"], WIN);
  game.click(0, 1);
  expect(game.rows()).toEqual(WIN);
  for (const act of [() => game.click(0, 0), () => game.click(1, 3), game.undo, game.reset]) {
    act();
    expect(game.rows()).toEqual(WIN);
  }
  expect(game.errors).toEqual([]);
});
