import { Random } from "../../src/support/random.js";
import { FEATURES } from "./features.js";

const ADJECTIVES = "Red Frost Iron Storm Shadow Golden Swamp Crystal Ember Moon Sand Thorn".split(" ");
const NOUNS = "Bat Slime Wisp Golem Moth Crab Drone Spore Imp Beetle Comet Eel Raven".split(" ");

const CORE = `export const WIDTH = 640;
export const HEIGHT = 480;

export interface Point {
  x: number;
  y: number;
}

export interface Feature {
  update(frame: number): void;
  draw(context: CanvasRenderingContext2D): void;
}

export const player = { x: WIDTH / 2, y: HEIGHT / 2, health: 100, score: 0, coins: 0 };
export const keys = new Set<string>();

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function randomPoint(): Point {
  return { x: Math.random() * WIDTH, y: Math.random() * HEIGHT };
}

export function hurt(amount: number): void {
  player.health -= amount;
  if (player.health <= 0) {
    player.health = 100;
    player.score = Math.floor(player.score / 2);
  }
}
`;

function main(names: readonly string[]): string {
  return `import { clamp, type Feature, HEIGHT, keys, player, WIDTH } from "./core";
${names.map((name) => `import { create${name} } from "./${name}";`).join("\n")}

const canvas = document.getElementById("c") as HTMLCanvasElement;
canvas.width = WIDTH;
canvas.height = HEIGHT;
const context = canvas.getContext("2d")!;
const features: Feature[] = [
${names.map((name) => `  create${name}(),`).join("\n")}
];
let frame = 0;

addEventListener("keydown", (event) => keys.add(event.key));
addEventListener("keyup", (event) => keys.delete(event.key));

function axis(less: string, more: string): number {
  return (keys.has(more) ? 1 : 0) - (keys.has(less) ? 1 : 0);
}

function tick(): void {
  frame++;
  player.x = clamp(player.x + 4 * axis("ArrowLeft", "ArrowRight"), 0, WIDTH);
  player.y = clamp(player.y + 4 * axis("ArrowUp", "ArrowDown"), 0, HEIGHT);
  context.clearRect(0, 0, WIDTH, HEIGHT);
  for (const feature of features) {
    feature.update(frame);
    feature.draw(context);
  }
  context.fillStyle = "black";
  context.fillRect(player.x - 5, player.y - 5, 10, 10);
  context.fillText(\`Health \${player.health} Score \${player.score} Coins \${player.coins}\`, 10, 20);
  requestAnimationFrame(tick);
}
requestAnimationFrame(tick);
`;
}

export function linesIn(files: Map<string, string>): number {
  return [...files.values()].join("").split("\n").length - 1;
}

/** The modules of a game of at least this many lines, by file name. It starts at main.ts and draws on canvas `c`. */
export function generateGame(lines: number): Map<string, string> {
  const random = new Random(1);
  const names: string[] = [];
  const files = new Map([["core.ts", CORE]]);
  do {
    const index = names.length;
    const lap = Math.floor(index / (ADJECTIVES.length * NOUNS.length));
    const name = `${ADJECTIVES[index % ADJECTIVES.length]}${NOUNS[index % NOUNS.length]}${lap || ""}`;
    names.push(name);
    files.set(`${name}.ts`, FEATURES[index % FEATURES.length](name, random));
    files.set("main.ts", main(names));
  } while (linesIn(files) < lines);
  return files;
}
