import { castRay, Tile, tileAt } from "./world.js";

const SCREEN_WIDTH = 480;
const SCREEN_HEIGHT = 300;
const COLUMN_WIDTH = 4;
const FIELD_OF_VIEW = Math.PI / 3;
const WALK_SPEED = 2.5; // cells per second
const TURN_SPEED = 2; // radians per second
const WALL_MARGIN = 0.2;

const WALL_COLORS = new Map<Tile, [number, number, number]>([
  [Tile.Stone, [170, 170, 180]],
  [Tile.Brick, [200, 80, 60]],
  [Tile.Moss, [70, 170, 90]],
]);

const canvas = document.getElementById("view");
if (!(canvas instanceof HTMLCanvasElement)) throw new Error("Missing canvas");
canvas.width = SCREEN_WIDTH;
canvas.height = SCREEN_HEIGHT;
const screen2d = canvas.getContext("2d") as CanvasRenderingContext2D;

const player = { x: 1.5, y: 1.5, angle: 0.3 };
const pressed: Record<string, boolean> = {};
let previousTime = 0;

function axis(negative: string, positive: string): number {
  return Number(!!pressed[positive]) - Number(!!pressed[negative]);
}

function movePlayer(seconds: number): void {
  player.angle += axis("ArrowLeft", "ArrowRight") * TURN_SPEED * seconds;
  const step = axis("ArrowDown", "ArrowUp") * WALK_SPEED * seconds;
  const dx = Math.cos(player.angle) * step;
  const dy = Math.sin(player.angle) * step;
  if (tileAt(player.x + dx + Math.sign(dx) * WALL_MARGIN, player.y) === Tile.Floor) player.x += dx;
  if (tileAt(player.x, player.y + dy + Math.sign(dy) * WALL_MARGIN) === Tile.Floor) player.y += dy;
}

function shade(tile: Tile, brightness: number): string {
  const [red, green, blue] = WALL_COLORS.get(tile) ?? [255, 0, 255];
  return `rgb(${Math.round(red * brightness)}, ${Math.round(green * brightness)}, ${Math.round(blue * brightness)})`;
}

function drawScene(): void {
  screen2d.fillStyle = "#223344";
  screen2d.fillRect(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT / 2);
  screen2d.fillStyle = "#443322";
  screen2d.fillRect(0, SCREEN_HEIGHT / 2, SCREEN_WIDTH, SCREEN_HEIGHT / 2);

  for (let x = 0; x < SCREEN_WIDTH; x += COLUMN_WIDTH) {
    const offset = (x / SCREEN_WIDTH - 0.5) * FIELD_OF_VIEW;
    const hit = castRay(player.x, player.y, player.angle + offset);
    // Measuring along the view direction avoids the fish-eye effect.
    const depth = hit.distance * Math.cos(offset);
    const wallHeight = Math.min(SCREEN_HEIGHT, SCREEN_HEIGHT / depth);
    let brightness = Math.max(0.2, 1 - depth / 12);
    if (hit.side === "y") brightness *= 0.7;
    screen2d.fillStyle = shade(hit.tile, brightness);
    screen2d.fillRect(x, (SCREEN_HEIGHT - wallHeight) / 2, COLUMN_WIDTH, wallHeight);
  }
}

function loop(time: number): void {
  movePlayer(Math.min((time - previousTime) / 1000, 0.05));
  previousTime = time;
  drawScene();
  window.requestAnimationFrame(loop);
}

window.addEventListener("keydown", (event) => {
  event.preventDefault();
  pressed[event.key] = true;
});
window.addEventListener("keyup", (event) => {
  pressed[event.key] = false;
});
window.requestAnimationFrame(loop);
