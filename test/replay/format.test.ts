import fc from "fast-check";
import { expect, test } from "vitest";
import { generateReplays, parseReplay } from "../../src/replay/index.js";
import { InputError } from "../../src/support/errors.js";

test("a replay may have a BOM, CRLF and comments, and takes its name from its file", () => {
  const text = '\uFEFF{\r\n// jump\r\n"version":1,"frames":9,"events":[[1,"keydown","Space"]]}';
  const events = [[1, "keydown", "Space"]];
  const defaults = { name: "jump", seed: 0, window: [1024, 768] };
  expect(parseReplay(text, "a/jump.json")).toEqual({ ...defaults, hover: false, frames: 9, events });
});

const withEvents = (events) => `{"version":1,"frames":9,"events":[\n${events}]}`;

test.each([
  ['{"version":3,"touches":[]}', /^r.json:1:\d+: version: .*needs a newer golf.*$/],
  ['{"frames":1}', /version.*missing/],
  ['{"version":1,"frames":1,\n"evnts":[]}', /r.json:2:1: evnts: Unknown key/],
  [withEvents('[1,"keydown","Left"]'), /r.json:2:14: .*"ArrowLeft"/],
  [withEvents('[1,"tap",1,1]'), /r.json:2:4: .*"keydown"/],
  [withEvents('[1,"click",1]'), /r.json:2:/],
  [withEvents('[0,"click",1,1]'), /r.json:2:2: .*frame 0 is the one at load/],
  [withEvents('[9,"click",1,1]'), /r.json:2:1: .*at least 10/],
  [withEvents('[5,"click",1,1],\n[4,"click",1,1]'), /r.json:3:1: .*order/],
  [withEvents("5,null,[]"), /r.json:2:1: /],
])("%s is refused", (text, message) => {
  expect(() => parseReplay(text, "r.json")).toThrow(InputError);
  expect(() => parseReplay(text, "r.json")).toThrow(message);
});

test("generated replays are valid, repeatable and differ by seed", () => {
  const property = fc.property(fc.nat(), (seed) => {
    const replays = generateReplays(seed);
    expect(replays.map((replay) => parseReplay(JSON.stringify({ version: 2, ...replay }), "r.json"))).toEqual(replays);
    expect(generateReplays(seed)).toEqual(replays);
    expect(generateReplays(seed + 1)[1].events).not.toEqual(replays[1].events);
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
});
