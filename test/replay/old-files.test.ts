import { expect, test } from "vitest";
import { formatReplay, parseReplay } from "../../src/replay/index.js";
import { collected } from "./helpers.js";

/** Every field and every kind of input that version 1 has. */
const FIELDS = {
  name: "stored",
  frames: 4,
  seed: 7,
  window: [640, 480],
  events: [
    [1, "keydown", "KeyA"],
    [1, "keyup", { key: "é", code: "Digit2", keyCode: 50 }],
    [1, "mousemove", 20, 20],
    [1, "mousedown", 20, 20],
    [1, "mouseup", 20, 20],
    [2, "click", 500, 20],
    [2, "button", 0, 0],
    [2, "anybutton", 3],
    [3, "resize", 320, 200],
  ],
};
const stored = (version) => parseReplay(JSON.stringify({ version, ...FIELDS }), "old.json");

async function heardIn(replay) {
  const types = "keydown keyup mouseover mouseout mousemove mousedown mouseup click resize";
  const listen = `for (const type of "${types}".split(" ")) addEventListener(type, (event) =>
    out.push(type + (type == "click" ? event.detail : "") + " " + (event.key ?? event.target.localName ?? innerWidth)))`;
  return (await collected(listen, replay, "<button>go</button><canvas></canvas>")).join(", ");
}

test("a file of version 1 opens whole, and is written as version 2 with the same meaning", () => {
  expect(stored(1)).toEqual({ ...FIELDS, hover: false });
  const text = formatReplay(stored(1));
  expect(JSON.parse(text).version).toBe(2);
  expect(parseReplay(text, "stored.json")).toEqual(stored(1));
});

test("a file of version 2 opens whole, and gains nothing when it is written", () => {
  expect(stored(2)).toEqual(FIELDS);
  expect({ name: "stored", ...JSON.parse(formatReplay(stored(2))) }).toEqual({ version: 2, ...FIELDS });
});

test.each([
  [
    1,
    `keydown a, keyup é, mousemove canvas, mousedown canvas, mouseup canvas, mousedown body, mouseup body,
    click0 body, mousedown button, mouseup button, click0 button, mousedown button, mouseup button,
    click0 button, resize 320`,
  ],
  [
    2,
    `keydown a, keyup é, mouseover canvas, mousemove canvas, mousedown canvas, mouseup canvas, mouseout canvas,
    mouseover body, mousedown body, mouseup body, click1 body, mouseout body, mouseover button,
    mousedown button, mouseup button, click1 button, mousedown button, mouseup button, click1 button,
    resize 320`,
  ],
])("a file of version %i sends the events that it always has", async (version, events) => {
  expect(await heardIn(stored(version))).toBe(events.replace(/\s+/g, " "));
});
