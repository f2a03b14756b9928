import { expect, test } from "vitest";
import { tour } from "../../src/replay/explore/tour.js";
import { stepsOf } from "../../src/replay/shared/steps.js";
import { shrink } from "../../src/replay/shrink.js";
import { replay } from "./helpers.js";

/** Shrinks for a fault that shows at the first step of which `isBad` holds. */
async function shrunk(start, isBad) {
  let frames = 0;
  const stepOf = (played) => {
    const steps = [...stepsOf(played)];
    const step = steps.findIndex((_, index) => isBad(steps[index], steps.slice(0, index)));
    frames += played.frames;
    return step < 0 ? undefined : step;
  };
  const found = await shrink({ replay: start, step: stepOf(start) }, async (played) => stepOf(played));
  expect(stepOf(found.replay)).toBe(found.step);
  return { ...found.replay, spent: frames };
}

const presses = (key) => (step) => step[1] === "keydown" && step[2] === key;

test("only the inputs that matter are left, with no wait between them", async () => {
  const { events, frames } = await shrunk(
    tour(1),
    (step, before) => presses("KeyZ")(step) && before.some(presses("Enter")),
  );
  expect(events.map(([, ...input]) => input)).toEqual([
    ["keydown", "Enter"],
    ["keydown", "KeyZ"],
  ]);
  expect(frames).toBeLessThanOrEqual(3);
});

test("a fault that only takes time keeps no input", async () => {
  expect(await shrunk(tour(1), (step) => step === 200)).toMatchObject({ frames: 201, events: [] });
});

test("a long replay that cannot be shortened gets few trials", async () => {
  const events = Array.from({ length: 30 }, (_, index) => [100 * index + 1, "anybutton", 0]);
  const isBad = (step, before) => step === 3000 && before.length === 3030;
  const { spent, ...result } = await shrunk(replay(4000, events), isBad);
  expect(result).toMatchObject({ frames: 3001, events });
  expect(spent).toBeLessThan(20_000);
});
