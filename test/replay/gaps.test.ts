import { expect, test } from "vitest";
import { FACTS, selfExtracting } from "./browser-facts.js";
import { printed, replay, watch } from "./helpers.js";

test.each(Object.entries(FACTS))("as in Chromium: %s", async (_, [page, expected]) => {
  expect(await printed(page)).toBe(expected);
});

const PROGRAM = "t=0;setInterval(e=>c.getContext`2d`.fillRect(t++,Math.random()*9,5,5),9)";

test.each([
  ["svg onload", `<canvas id=c></canvas><svg onload="${PROGRAM}">`],
  ["img onerror", `<canvas id=c></canvas><img src onerror="${PROGRAM}">`],
  ["style onload", `<canvas id=c><style onload="${PROGRAM}">`],
  ["a timer", `<canvas id=c><script>setTimeout("${PROGRAM}")</script>`],
  ["a deflate stream", selfExtracting("<canvas id=c>", PROGRAM)],
  ["a deflate stream beside the canvas", selfExtracting("<canvas id=c></canvas>", PROGRAM)],
])("a page that starts from %s equals a plain one", async (_, page) => {
  const plain = await watch(`<canvas id=c></canvas><script>${PROGRAM}</script>`, replay(5));
  const started = await watch(page, replay(5));
  expect([started.lines, started.hashes, started.unmodelled]).toEqual([plain.lines, plain.hashes, []]);
});

test("an empty svg shows once it pushes something along", async () => {
  expect((await watch("<svg onload=document.body.append(1)>")).hashes).not.toEqual((await watch("1")).hashes);
});

test.each([
  ["", "self", "devicemotion"],
  ["", "self", "gamepadconnected"],
  ["document.", "document", "freeze"],
  ["document.body.", "document.body", "scrollsnapchange"],
])("strict code can set a handler that jsdom lacks: %j, %s, %s", async (holder, target, type) => {
  const handler = `${holder}on${type}`;
  const send = `L(${target}.dispatchEvent(new Event("${type}",{cancelable:true})))`;
  const code = `"use strict";L(${handler});${handler}=e=>(L(e.type),false);${send};${handler}=1;L(${handler});${send}`;
  expect(await printed(`<body><script>${code}</script>`)).toBe(`null|${type}|false|null|true`);
});
