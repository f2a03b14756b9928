import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseAnyColor, parseColor } from "../../src/replay/shared/color.js";
import { collected, watch } from "./helpers.js";

const HELPERS = `R=()=>fillRect(1,2,30,40);S=()=>strokeRect(1,2,30,40);T=()=>fillText("a",9,9);
  other=f=>(o=document.createElement("canvas"),f(o.getContext("2d")),o);
  ramp=(...s)=>(g=createLinearGradient(0,0,9,9),s.map(s=>g.addColorStop(...s)),fillStyle=g,R())`;

const draw = (code) => watch(`<canvas id=c></canvas><script>with(c.getContext("2d")){${HELPERS};${code}}</script>`);

async function both(a, b) {
  const sides = [await draw(a), await draw(b)];
  expect(sides.map(({ error }) => error)).toEqual([undefined, undefined]);
  return sides;
}

describe("pictures that look the same compare equal", () => {
  test.each([
    ["hex colours", `fillStyle="#034";R()`, `fillStyle="#003344";R()`],
    ["named and functional colours", `fillStyle="RED";R()`, `fillStyle="hsl(0,100%,50%";R()`],
    ["alpha", `fillStyle="#0698";R()`, `fillStyle="rgba(0,102,153,.533)";R()`],
    ["an invalid colour", `fillStyle="red";fillStyle="#12345";fillStyle="f00f";R()`, `fillStyle="red";R()`],
    ["an invalid font", `font="9px";lineWidth=-1;T();S()`, "T();S()"],
    ["state that the paint ignores", `lineWidth=5;font="9px a";strokeStyle="red";shadowBlur=4;R()`, "R()"],
    [
      "save and restore",
      `save();globalAlpha=.5;R();translate(5,5);restore();R()`,
      "globalAlpha=.5;R();globalAlpha=1;R()",
    ],
    ["the last bits of a number", "fillRect(.1+.2,1.0005,5,5)", "fillRect(.3,1.0005-1e-13,5,5)"],
    ["numbers as strings and booleans", `fillRect("1",true,5,5)`, "fillRect(1,1,5,5)"],
    [
      "NaN points",
      "lineTo(0,0);lineTo(NaN,3);lineTo(9,0);lineTo(9,9);fill()",
      "moveTo(0,0);lineTo(9,0);lineTo(9,9);closePath();fill()",
    ],
    ["paints off the canvas", "fillRect(300,0,9,9);fillRect(0,-9,9,9);arc(-20,0,9,0,7);fill()", ""],
    ["overhang", "fillRect(-5,-5,999,999)", "fillRect(0,0,300,150)"],
    ["fills with no area", "lineTo(0,5);lineTo(9,5);lineTo(99,5);fill();fillRect(1,1,0,9)", ""],
    ["full circles", "arc(9,9,5,0,7);fill()", "ellipse(9,9,5,5,0,0,2*Math.PI);fill()"],
    ["transforms", "translate(9,9);scale(2,2);arc(0,0,2,0,1);fill()", "arc(9,9,4,0,1);fill()"],
    ["Path2D", "p=new Path2D;p.rect(0,0,5,5);translate(1,1);fill(p)", "rect(1,1,5,5);fill()"],
    ["setting the width", `fillStyle="red";translate(5,5);R();rect(0,0,9,9);c.width|=0;fill();R()`, "R()"],
    ["clearing everything", "S();clearRect(0,0,300,150);R()", "R()"],
    ["the order of colour stops", `ramp([0,"red"],[1,"blue"])`, `ramp([1,"#00f"],[0,"#f00"])`],
    ["a canvas that is never shown", "other(x=>x.fillRect(0,0,5,5))", ""],
    ["what an opaque fill covers", "S();fillRect(0,0,300,150)", "fillRect(0,0,300,150)"],
    [
      "font sizes and names",
      `font="bold 1in 'Arial',x";T();font="9px'";T()`,
      `font="bold 96px arial, y";T();font="9px f";T()`,
    ],
    [
      "rounded corners",
      "roundRect(0,0,20,20,99);fill()",
      "moveTo(10,0);arcTo(20,0,20,9,10);arcTo(20,20,9,20,10);arcTo(0,20,0,9,10);arcTo(0,0,9,0,10);fill()",
    ],
    [
      "an OffscreenCanvas",
      "o=new OffscreenCanvas(300,150);o.getContext('2d').fillRect(0,0,5,5);drawImage(o,0,0)",
      "drawImage(other(x=>x.fillRect(0,0,5,5)),0,0)",
    ],
    [
      "pixels that land off the canvas",
      "i=createImageData(2,1);i.data[0]=9;putImageData(i,-1,0)",
      "putImageData(new ImageData(1,1),0,0)",
    ],
    ["the forms of drawImage", "drawImage(other(x=>0),1,2)", "drawImage(other(x=>0),0,0,300,150,1,2,300,150)"],
  ])("%s", async (_, a, b) => {
    const [first, second] = await both(a, b);
    expect(first.lines).toEqual(second.lines);
    expect(first.hashes).toEqual(second.hashes);
  });
});

describe("pictures that look different compare unequal", () => {
  test.each([
    ["a hundredth of a pixel", "fillRect(1,1,5,5)", "fillRect(1.01,1,5,5)"],
    ["colour", `fillStyle="#034";R()`, `fillStyle="#035";R()`],
    ["order", "R();S()", "S();R()"],
    ["alpha", "globalAlpha=.5;R()", "R()"],
    ["line width", "lineWidth=2;S()", "S()"],
    ["dashes", "setLineDash([2]);S()", "S()"],
    ["font", `font="9px a";T()`, "T()"],
    ["alignment", `textAlign="center";T()`, "T()"],
    ["rotation", "rotate(.1);R()", "R()"],
    ["clipping", "rect(0,0,5,5);clip();R()", "R()"],
    ["fill rule", `rect(0,0,5,5);fill("evenodd")`, "rect(0,0,5,5);fill()"],
    ["an arc's direction", "arc(9,9,5,0,1);fill()", "arc(9,9,5,0,1,1);fill()"],
    [
      "a closed stroke",
      "lineTo(0,0);lineTo(9,0);lineTo(9,9);stroke()",
      "lineTo(0,0);lineTo(9,0);lineTo(9,9);closePath();stroke()",
    ],
    ["corner radii", "roundRect(0,0,9,9,2);fill()", "roundRect(0,0,9,9,[2,3]);fill()"],
    ["SVG paths", `fill(new Path2D("M0 0h9v9"))`, `fill(new Path2D("M0 0h9v8"))`],
    ["a shadow cast from off the canvas", `shadowColor="red";shadowOffsetX=20;fillRect(-9,0,5,5)`, ""],
    ["a thick line from off the canvas", "lineWidth=20;moveTo(-5,0);lineTo(-5,9);stroke()", ""],
    ["a copy from off the canvas", `R();globalCompositeOperation="copy";fillRect(-9,0,5,5)`, "R()"],
    ["a partial clear", "R();clearRect(0,0,9,9)", "R()"],
    ["gradients", `ramp([0,"red"])`, `ramp([.5,"red"])`],
    ["a drawn canvas", "drawImage(other(x=>x.fillRect(0,0,5,5)),0,0)", "drawImage(other(x=>x.fillRect(0,0,5,6)),0,0)"],
    ["pixels", "i=createImageData(2,2);i.data[5]=1;putImageData(i,0,0)", "putImageData(new ImageData(2,2),0,0)"],
    ["the size in a font with no name", `font="2em'";T()`, `font="3em'";T()`],
    ["pixels that were read", "R();fillRect(getImageData(5,5,1,1).data[3],0,5,5)", "R();fillRect(0,0,5,5)"],
    [
      "an opaque canvas that is cleared",
      "drawImage(o=new OffscreenCanvas(9,9),0,0)",
      "o=new OffscreenCanvas(9,9);o.getContext('2d',{alpha:0}).reset();drawImage(o,0,0)",
    ],
    ["size", "c.height=99", ""],
  ])("%s", async (_, a, b) => {
    const [first, second] = await both(a, b);
    expect(first.lines).not.toEqual(second.lines);
    expect(first.hashes).not.toEqual(second.hashes);
  });
});

test.each([
  ["fillRect(1,2,3)", "TypeError"],
  ["arc(0,0,-1,0,7)", "IndexSizeError"],
  ["fill(0)", "TypeError"],
  [`ramp([0,"nope"])`, "SyntaxError"],
])("%s throws, as in a browser", async (code, name) => {
  expect((await draw(code)).error.text).toContain(name);
});

test("a context gives back its state as a browser does", async () => {
  const script = `x=c.getContext("2d");x.fillStyle="red";x.strokeStyle="#0008";
    out=[x.fillStyle,x.strokeStyle,x.lineCap,x.canvas==c,x==c.getContext("2d"),c.getContext("webgl")]`;
  const read = await collected(script, undefined, "<canvas id=c></canvas>");
  expect(read).toEqual(["#ff0000", "rgba(0, 0, 0, 0.533)", "butt", true, true, null]);
});

test("the quick ways to read a colour agree with the full parser", () => {
  const number = fc.oneof(
    fc.integer({ min: -20, max: 400 }),
    fc.integer({ min: -99, max: 1100 }).map((n) => n / 7),
    fc.constant(".5"),
  );
  const gap = fc.constantFrom(",", ", ", " ", "%,", "% ", "%");
  const end = fc.constantFrom("", ")", "%", "%)", ",.5)", "%,.3", " / .2)", "%/2)");
  const functional = fc.tuple(fc.constantFrom("rgb(", "rgba(", "hsl(", "hsla("), number, gap, number, gap, number, end);
  const css = fc.oneof(
    { arbitrary: functional.map((parts) => parts.join("")), weight: 9 },
    { arbitrary: fc.stringMatching(/^#[0af]{2,9}$/), weight: 1 },
  );
  const isOverfull = (text) => /^hsl.*(-[\d.]+|(?<![.\d])\d{3}[\d.]*)%/.test(text);
  fc.assert(
    fc.property(css, (text) => isOverfull(text) || parseColor(text)?.text === parseAnyColor(text)?.text),
    { seed: 1, numRuns: 5000 },
  );
});

test("a channel that is nearly a half rounds alike with and without percent signs", () => {
  expect(parseColor("hsl(22.49999 100 60/.5")).toEqual(parseColor("hsla(22.49999, 100%, 60%, 0.5)"));
  expect(parseColor("hsl(22, 100, 60)")).toBeNull();
});
