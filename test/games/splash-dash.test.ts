import { createHash } from "node:crypto";
import { describe, expect, test, vi } from "vitest";
import { bundleGame } from "./bundle.js";

const KEYS = { Left: 37, Up: 38, Right: 39, A: 65, D: 68, W: 87 };
const GOLD = "#ff0";

const load = bundleGame("splash-dash", ["main", "terrain", "player", "coins", "progress", "water"]);

/** Loads the game against a stub of the page. Loading runs the first frame. */
function play() {
  const listeners = {};
  const window = {
    innerWidth: 816,
    innerHeight: 466,
    addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
  };
  const shown = { boxes: [] };
  const context = {
    fillStyle: "",
    fillRect: (x, y, width, height) => shown.boxes.push({ colour: context.fillStyle, x, y, width, height }),
    lineTo() {},
    fill() {},
  };
  const canvas = { getContext: () => context };
  const waiting = [];
  const document = { getElementById: () => canvas };
  const requestAnimationFrame = (callback) => waiting.push(callback);
  const game = { window, canvas, shown, waiting, ...load({ window, document, requestAnimationFrame }) };

  const run = (frames = 1) => {
    while (frames--) {
      shown.boxes = [];
      waiting.shift()();
    }
  };
  const cells = Array.from({ length: 70 * 30 }, (_, index) => [index % 70, Math.floor(index / 70)]);
  const coins = () => cells.filter(([column, row]) => game.hasCoin(column, row));
  return Object.assign(game, {
    run,
    cells,
    coins,
    press: (key) => listeners.keydown({ keyCode: KEYS[key] }),
    release: (key) => listeners.keyup({ keyCode: KEYS[key] }),
    place: (x, y, fallSpeed = 0) => Object.assign(game.player, { x, y, fallSpeed }),
    /** The coins that the last frame drew, in blocks. A block is 50 pixels in this window. */
    drawnCoins: () =>
      shown.boxes
        .filter(({ colour, width }) => colour === GOLD && width < 50)
        .map(({ x, y }) => [(x - 400) / 50 + game.player.x, (y - 225) / 50 + game.player.y]),
    finishWorld() {
      for (const [column, row] of coins()) game.collectCoin(column, row);
      run();
    },
    land() {
      for (let frame = 0; frame < 200 && !game.player.isOnGround; frame++) run();
      expect(game.player.isOnGround).toBe(true);
    },
  });
}

describe("the screen", () => {
  test("draws the first frame at load, with the player falling from (0, 0)", () => {
    const { shown, waiting, player } = play();
    expect(shown.boxes).not.toEqual([]);
    expect(waiting).toHaveLength(1);
    expect(player).toMatchObject({ x: 0, y: 0.007 });
  });

  test("follows the window's size", () => {
    const { window, canvas, run } = play();
    expect(canvas).toMatchObject({ width: 800, height: 450 });
    Object.assign(window, { innerWidth: 416, innerHeight: 316 });
    run();
    expect(canvas).toMatchObject({ width: 400, height: 300 });
  });

  test("places the sky after the player moves and before a wall pushes them back", () => {
    const { press, run, shown, player } = play();
    expect(shown.boxes[0].x).toBe(400);
    press("Left");
    run();
    expect(player.x).toBe(0);
    expect(shown.boxes[0].x).toBeCloseTo(405);
  });
});

describe("the player", () => {
  test.each([
    ["Right", 5.1],
    ["D", 5.1],
    ["Left", 4.9],
    ["A", 4.9],
  ])("runs while %s is held", (key, x) => {
    const { place, press, release, run, player } = play();
    place(5, 0);
    press(key);
    run();
    release(key);
    run();
    expect(player.x).toBeCloseTo(x);
  });

  test.each(["Up", "W"])("jumps with %s, but only from the ground", (key) => {
    const { press, run, land, player } = play();
    press(key);
    run();
    expect(player.fallSpeed).toBeGreaterThan(0);
    land();
    const ground = player.y;
    run(10);
    expect(player.y).toBeLessThan(ground - 1);
  });

  test.each([
    ["Left", "A"],
    ["D", "Right"],
    ["Up", "W"],
  ])("lets go of %s when %s is released", (held, other) => {
    const { place, land, press, release, run, player } = play();
    place(0.2, 0);
    land();
    const { x, y } = player;
    press(held);
    release(other);
    run(10);
    expect(player.x).toBe(x);
    expect(player.y).toBeGreaterThanOrEqual(y);
  });

  test("comes to rest on top of rock", () => {
    const { land, run, player, isSolid } = play();
    land();
    run(30);
    expect([isSolid(player.x, player.y + 0.5), isSolid(player.x, player.y + 1)]).toEqual([false, true]);
  });

  test("is stopped by a ceiling", () => {
    const { cells, isSolid, place, run, player } = play();
    const [column, row] = cells.find(([x, y]) => isSolid(x, y) && !isSolid(x, y + 1));
    place(column + 0.2, row + 1.05, -0.18);
    run();
    expect(player).toMatchObject({ y: row + 1.05, fallSpeed: 0 });
  });

  test("is stopped by the right wall", () => {
    const { place, press, run, player } = play();
    place(69.25, 0);
    press("Right");
    run(10);
    expect(player.x).toBeCloseTo(69.45);
  });
});

describe("coins", () => {
  test("are drawn from the highest column and row down, and bob by how many came before", () => {
    const { coins, drawnCoins } = play();
    const order = coins().sort((a, b) => b[0] - a[0] || b[1] - a[1]);
    expect(order.length).toBeGreaterThan(1);
    expect(drawnCoins()).toEqual(
      order.map(([column, row], before) => [
        expect.closeTo(column + 0.4),
        expect.closeTo(row + 0.4 + 0.1 * Math.sin(column + before), 6),
      ]),
    );
  });

  test("with the same product of column and row go together", () => {
    const { coins, collectCoin, world } = play();
    const twinsOf = ([column, row]) => coins().filter(([x, y]) => x * y === column * row);
    const seed = [0, 1, 15].find((candidate) => {
      world.seed = candidate;
      return coins().some((coin) => twinsOf(coin).length > 1);
    });
    expect(seed).toBeDefined();
    const before = coins();
    const twins = before.map(twinsOf).find(({ length }) => length > 1);
    collectCoin(...twins[0]);
    expect(coins()).toHaveLength(before.length - twins.length);
  });

  test("leave out the one at column 0, row 9 of the third world", () => {
    const { finishWorld, density, hasCoin } = play();
    finishWorld();
    finishWorld();
    expect(density(0, 9)).toBeGreaterThan(-1);
    expect(density(0, 9)).toBeLessThanOrEqual(0);
    expect(hasCoin(0, 9)).toBe(false);
  });
});

describe("progress", () => {
  test("a new world restarts the player at (1, 1) with their speed, the timer at 1, and the coins", () => {
    const { finishWorld, place, player, progress, run, coins } = play();
    run(5);
    place(9, 0, 0.1);
    finishWorld();
    expect(player).toMatchObject({ x: 1, y: 1, fallSpeed: expect.closeTo(0.107, 6) });
    expect(progress.framesInWorld).toBe(1);
    const fresh = play();
    fresh.world.seed = 1;
    expect(coins()).toEqual(fresh.coins());
  });

  test("the worlds have seeds 0, 1 and 15, and then the sky turns gold and time stops", () => {
    const { finishWorld, world, shown, run, progress } = play();
    for (const seed of [0, 1, 15]) {
      run();
      expect([world.seed, shown.boxes[0].colour]).toEqual([seed, "#3897"]);
      finishWorld();
    }
    const { time } = progress;
    run(3);
    expect([world.seed, shown.boxes[0].colour, progress.time]).toEqual([15, GOLD, time]);
  });

  test("time gains 9 a frame, and the player runs, for 5,000 frames", () => {
    const { advance, place, press, run, player, progress } = play();
    for (let frame = 1; frame < 4999; frame++) advance(1);
    place(5, 0);
    press("Right");
    run(5);
    expect(player.x).toBeCloseTo(5.1);
    expect(progress.time).toBe(5000 * 9);
  });

  test("the temperature bar shrinks with the time spent", () => {
    const { advance, run, shown } = play();
    for (let frame = 1; frame < 1250; frame++) advance(1);
    run();
    expect(shown.boxes).toContainEqual({ colour: "#034", x: 0, y: 0, width: 600, height: 50 });
  });

  test("a frozen player still falls, jumps and collects", () => {
    const { advance, land, press, run, player, coins, place, hasCoin } = play();
    for (let frame = 0; frame < 5000; frame++) advance(1);
    land();
    press("Up");
    run();
    expect(player.fallSpeed).toBeLessThan(0);
    const [[column, row]] = coins();
    place(column + 0.2, row + 0.2);
    run();
    expect(hasCoin(column, row)).toBe(false);
  });
});

describe("the water", () => {
  test("is flat until the player falls in, and stays pinned to the shores", () => {
    const { run, depths, place, updateWater } = play();
    run(10);
    expect(depths.some(Boolean)).toBe(false);
    for (const x of [0, 69]) {
      place(x, 13, 0.2);
      for (let step = 0; step < 20; step++) updateWater();
    }
    expect([1, 2, 314, 315].map((point) => depths[point] !== 0)).toEqual([false, true, true, false]);
  });

  test("keeps the grouping of its arithmetic, to the last bit", () => {
    const { depths, place, updateWater, progress } = play();
    // Engines differ in the last bit of a sine, so a triangle wave stands in for it.
    const sine = vi.spyOn(Math, "sin").mockImplementation((x) => Math.abs(((x + 3) % 4) - 2) - 1);
    progress.time = 90;
    place(10, 13, 0.2);
    for (let step = 0; step < 60; step++) updateWater();
    sine.mockRestore();
    expect(createHash("sha256").update(depths.join()).digest("hex").slice(0, 16)).toMatchInlineSnapshot(
      `"490b53219b5d57bf"`,
    );
  });
});
