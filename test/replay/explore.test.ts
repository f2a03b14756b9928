import { describe, expect, test } from "vitest";
import { Explorer } from "../../src/replay/explore/explorer.js";
import { shortcut } from "../../src/replay/explore/shortcut.js";
import { channelsIn, keysIn } from "../../src/replay/explore/static-hints.js";
import { tour } from "../../src/replay/explore/tour.js";
import { formatReplay, parseReplay } from "../../src/replay/index.js";
import { explore, trace } from "./measuring.js";

const canvas = (script) => `<canvas id=c></canvas><script>${script}</script>`;
const everyFrame = (code) => `(f=()=>{${code};requestAnimationFrame(f)})()`;

test.each([
  ['e.key=="ArrowLeft"||e.code==`KeyQ`', ["ArrowLeft", "KeyQ"]],
  ["switch(e.which){case 32:k[80]=-16}", ["Space", "KeyP"]],
  ['"hj".includes(e.key)&&k.Escape', ["KeyH", "KeyJ", "Escape"]],
  ['e.key=="?"', [{ key: "?", code: "Slash", keyCode: 191 }]],
  ['x==37&&y=="a"', []],
])("%s tests for %j", (code, keys) => {
  expect(new Set(keysIn(code))).toEqual(new Set(keys));
});

test("a listener is known by its name", () => {
  expect(channelsIn('c.onwheel=f;addEventListener("touchend",f)')).toEqual(["wheel", "touch"]);
});

describe("generated input reaches everything behind", () => {
  test.each([
    ["a chord", `k={};onkeydown=e=>k[e.which]=1;onkeyup=e=>k[e.which]=0;${everyFrame("k[81]&&k[77]&&(x=1)")}`],
    ["a long hold", `n=h=0;onkeydown=e=>h=e.key=="x";onkeyup=e=>h=0;${everyFrame("n=h?n+1:0;n>45&&(x=1)")}`],
    [
      "a word, in packed code",
      `eval('n=0;onkey'+'down=e=>{n=e.key=="z"?1:n==1&&e.key=="a"?2:n==2&&e.key=="\\xe9"?x=3:0}')`,
    ],
    ["a listener with a computed name", "n=0;c['onwh'+'eel']=e=>{(n+=e.deltaY)<-900&&(x=1)}"],
    ["a right drag in a corner", "c.onmousemove=e=>{e.buttons==2&&e.offsetX>200&&e.offsetY>75&&(x=1)}"],
    ["a pinch", "c.ontouchmove=e=>{e.touches.length>1&&(x=1)}"],
    ["a gamepad", everyFrame("p=navigator.getGamepads()[0];p&&p.buttons[9].pressed&&(x=1);p&&p.axes[1]<-.4&&(y=1)")],
    ["a tilt", "ondeviceorientation=e=>{e.gamma>30&&(x=1)}"],
    ["a scroll", "onscroll=()=>{scrollY>500&&(x=1)}"],
    [
      "a locked pointer",
      "c.onclick=()=>c.requestPointerLock();c.onmousemove=e=>{document.pointerLockElement&&e.movementX&&e.x==self.p&&(x=1);p=e.x}",
    ],
    ["a menu of plain elements over a canvas", "document.write('<div><p>Help<p id=p>Play</div>');p.onclick=()=>{x=1}"],
    ["a narrow window", "onresize=()=>{innerWidth<500&&(x=1)}"],
    ["two minutes of waiting", "setTimeout(()=>x=1,12e4)"],
  ])("%s", async (_, script) => {
    expect(await explore(canvas(script), "normal")).toMatchObject({ share: 1 });
  });

  test("a large game's title, menu and tutorial, at quick effort", async () => {
    const large = `${"self&&0;".repeat(300)}s=d=0;c.width=800;c.height=600;onmousedown=e=>{d=e};onmouseup=e=>{d=0}`;
    const tutorial = 'onkeydown=e=>{s>1&&s<9&&e.key=="Enter"&&s++}';
    const button = (top) => `d&&(d.x-400)**2<900&&d.y>${top}&&d.y<${top + 60}&&s++`;
    const loop = everyFrame(`s==0?${button(300)}:s==1?${button(450)}:s==9&&(x=1)`);
    expect(await explore(canvas(`${large};${tutorial};${loop}`))).toMatchObject({ share: 1 });
  });

  test("five levels, each of which a wrong key ends for good", async () => {
    const levels = [..."badca"].map((key, level) => `n==${level}&&e.key=="${key}"?n++:`).join("");
    expect(await explore(canvas(`n=0;onkeydown=e=>{${levels}n=-1}`), "normal")).toMatchObject({ share: 1 });
  });

  test("a board that is cleared in one order, where any other move spoils it", async () => {
    const order = [3, 0, 4, 1, 2];
    const move = `m=i=>{i==${JSON.stringify(order)}[n]?c[n++]=0:n=9;l=0;c.map(v=>{if(v)l++});l||(x=1);document.title=n}`;
    const buttons = order.map((_, place) => `<button onclick=m(${place})></button>`).join("");
    expect(await explore(`${buttons}<script>n=0;c=[1,1,1,1,1];${move}</script>`, "normal")).toMatchObject({
      share: 1,
    });
  });
});

test("the way to a checkpoint leaves out unheard inputs, and clicks that led back", () => {
  const events = [
    [1, "keydown", "KeyA"],
    [2, "anybutton", 0],
    [3, "anybutton", 1],
    [4, "anybutton", 2],
    [5, "anybutton", 3],
  ];
  const replay = { ...tour(1), frames: 6, events };
  const paths = Int32Array.of(1, 0, 0, 1, 0, 1, 0, 1, 0, 1, 0);
  const shown = Int32Array.of(7, 7, 7, 8, 8, 9, 9, 8, 8, 5, 5);
  expect(shortcut(replay, paths, shown).events).toEqual([events[1], events[4]]);
  expect(shortcut(replay, paths).events).toEqual(events.slice(1));
});

test("a page that takes no input and stays still gets one replay", async () => {
  expect((await explore(canvas("x=1"))).replays).toHaveLength(1);
});

test("a page whose frames take much work gets fewer of them", async () => {
  const { hashes, measurement } = await trace(canvas(`onclick=()=>0&&x;${everyFrame("x=1")}`), tour(1), {
    measure: true,
  });
  const framesAt = (weight) => {
    const explorer = new Explorer(1, "normal");
    let frames = 0;
    for (const replay of explorer.replays()) {
      explorer.learn(replay, hashes, {
        ...measurement,
        cost: { load: 100, frames: weight * replay.frames, inputs: 0 },
      });
      frames += replay.frames;
    }
    return frames;
  };
  expect(framesAt(1)).toBeGreaterThan(10_000);
  expect(framesAt(20)).toBeLessThan(1500);
});

test("the one button with code of its own is pressed more than the many without", async () => {
  const html = `${"<button></button>".repeat(40)}<button onclick="(self.n=-~self.n)>9&&(x=1)">`;
  expect(await explore(html, "normal")).toMatchObject({ share: 1 });
});

test("generated replays are valid files, the same for a seed and others for another", async () => {
  const html = canvas("onkeydown=onclick=onwheel=ontouchstart=onblur=e=>e.x<0&&0");
  const { replays } = await explore(html);
  expect(replays.map((replay) => parseReplay(formatReplay(replay), replay.name))).toEqual(replays);
  expect((await explore(html)).replays).toEqual(replays);
  expect((await explore(html, "quick", 2)).replays[1].events).not.toEqual(replays[1].events);
});
