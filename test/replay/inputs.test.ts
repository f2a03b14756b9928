import { expect, test } from "vitest";
import { collected, replay } from "./helpers.js";

const CANVAS = "<body><canvas id=c></canvas>";

/** What `read` gives for each event of these types. */
function heard(types, read, events, { html = CANVAS, ...rest } = {}) {
  const script = `for(t of ${JSON.stringify(types.split(" "))})addEventListener(t,e=>out.push(${read}),true)`;
  const timed = events.map((event) => [1, ...event]);
  return collected(script, replay(2, timed, rest), html);
}

test("other mouse buttons send no click", async () => {
  const events = [
    ["click", 20, 20, { button: 2 }],
    ["click", 20, 20, { button: 1 }],
  ];
  expect(await heard("mousedown contextmenu auxclick click", "e.type+e.button+e.buttons+e.which", events)).toEqual([
    "mousedown223",
    "contextmenu223",
    "auxclick203",
    "mousedown142",
    "auxclick102",
  ]);
});

test("a double click is two clicks and then itself", async () => {
  const types = await heard("click dblclick", "e.type+e.detail", [["dblclick", 20, 20]]);
  expect(types).toEqual(["click1", "click2", "dblclick2"]);
});

test("the mouse enters and leaves elements, unless hover is off", async () => {
  const moves = [
    ["mousemove", 20, 20],
    ["mousemove", 900, 20],
  ];
  const hear = (rest) => heard("mouseover mouseleave mousemove", "e.type+' '+e.target.localName", moves, rest);
  expect(await hear({ hover: false })).toEqual(["mousemove canvas", "mousemove body"]);
  expect(await hear()).toEqual([
    "mouseover canvas",
    "mousemove canvas",
    "mouseleave canvas",
    "mouseover body",
    "mousemove body",
  ]);
});

test("the wheel has its deltas, old and new", async () => {
  expect(await heard("wheel", "[e.deltaY,e.wheelDelta,e.offsetX]", [["wheel", 20, 20, 0, 100]])).toEqual([
    [100, -120, 12],
  ]);
});

test("fingers are listed while they are down, and only a lone tap clicks", async () => {
  const events = [
    ["touchstart", 20, 20],
    ["touchstart", 50, 20, { finger: 1 }],
    ["touchend", 20, 20],
    ["touchend", 50, 20, { finger: 1 }],
    ["touchend", 50, 20, { finger: 1 }],
    ["touchstart", 30, 20],
    ["touchend", 30, 20],
  ];
  const read = "e.touches?[...e.touches].map(t=>t.clientX).join():e.type";
  expect(await heard("touchstart touchend click", read, events)).toEqual(["20", "20,50", "50", "", "30", "", "click"]);
});

test("a field takes text, or a share of its range", async () => {
  const html = "<input type=range min=10 max=20 step=2><select><option>a<option>b</select><textarea></textarea>";
  const events = [
    ["field", 0, 0.35],
    ["field", 1, 1],
    ["field", 1, "no option"],
    ["field", 5, "é"],
  ];
  expect(await heard("input", "e.target.value", events, { html })).toEqual(["14", "b", "é"]);
});

test("a gamepad connects when it is first used, and keeps its state", async () => {
  const events = [
    [1, "padaxis", 1, -0.5],
    [1, "padbutton", 9, 1],
  ];
  const read = "(({axes,buttons})=>[axes[1],buttons[9].pressed])(navigator.getGamepads()[0])";
  const script = `out.push(navigator.getGamepads()[0]);ongamepadconnected=e=>setTimeout(()=>out.push(e.gamepad.index,${read}))`;
  expect(await collected(script, replay(2, events))).toEqual([null, 0, [-0.5, true]]);
});

test("anyelement clicks the innermost elements, but no button or link to another page", async () => {
  const html =
    "<p><b>1</b><a href=x.html><i>2</i></a><button>3</button><a href=#>4</a><span></span><u hidden>5</u><body>";
  const events = [0, 1, 2].map((index) => ["anyelement", index]);
  expect(await heard("click", "e.target.textContent", events, { html })).toEqual(["1", "4", "1"]);
});
