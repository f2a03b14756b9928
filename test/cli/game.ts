/** A small configured game: a square that falls, and moves right on a key. */
export const GAME = {
  "golf.config.json": {
    entries: { square: { source: "src/main.ts", html: "<canvas id=c>", budget: 900, effort: "quick" } },
  },
  "src/rules.ts": `export const STEP = 7;
export const TITLE = \`café
au lait\`;
`,
  "src/main.ts": `import { STEP, TITLE } from "./rules";

const canvas = document.getElementById("c") as HTMLCanvasElement;
const context = canvas.getContext("2d")!;
let x = 10;
let y = 0;

addEventListener("keydown", () => { x += STEP; });

function frame(): void {
  context.clearRect(0, 0, 300, 150);
  context.fillRect(x, y++, 20, 20);
  context.fillText(TITLE, 5, 100);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
`,
  "src/replays/step.json": { version: 1, frames: 10, events: [[4, "keydown", "ArrowRight"]] },
};

export const PAINT = `c.getContext("2d").fillRect(1, 2, 30, 40);`;

export const STACK_FRAME = /\n\s+at /;
