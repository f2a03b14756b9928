import { clearTileAt, TILE_SIZE, Tile, tileAt, tiles } from "./level";

const PHYSICS = { gravity: 0.4, runSpeed: 2.5, jumpSpeed: 7.5 } as const;
const PLAYER_RADIUS = 8;
const SPAWN = { x: 2 * TILE_SIZE, y: 7 * TILE_SIZE };

enum Stance {
  Standing,
  Airborne,
}

const canvas = document.querySelector<HTMLCanvasElement>("#stage") as HTMLCanvasElement;
const context = canvas.getContext("2d") as CanvasRenderingContext2D;
canvas.width = tiles[0].length * TILE_SIZE;
canvas.height = tiles.length * TILE_SIZE;

const heldKeys = new Set<string>();
window.addEventListener("keydown", (event) => heldKeys.add(event.code));
window.addEventListener("keyup", (event) => heldKeys.delete(event.code));

const player = { position: { ...SPAWN }, fallSpeed: 0, stance: Stance.Airborne };
let coinsLeft = tiles.flat().filter((tile) => tile === Tile.Coin).length;

function hitsWall(x: number, y: number): boolean {
  const edges = [-PLAYER_RADIUS, PLAYER_RADIUS];
  return edges.some((dx) => edges.some((dy) => tileAt(x + dx, y + dy) === Tile.Wall));
}

function update(): void {
  const { position } = player;
  const direction = Number(heldKeys.has("ArrowRight")) - Number(heldKeys.has("ArrowLeft"));
  const nextX = position.x + direction * PHYSICS.runSpeed;
  if (!hitsWall(nextX, position.y)) position.x = nextX;

  if (player.stance === Stance.Standing && heldKeys.has("Space")) player.fallSpeed = -PHYSICS.jumpSpeed;
  player.fallSpeed += PHYSICS.gravity;
  player.stance = Stance.Airborne;
  if (hitsWall(position.x, position.y + player.fallSpeed)) {
    if (player.fallSpeed > 0) player.stance = Stance.Standing;
    player.fallSpeed = 0;
  }
  position.y += player.fallSpeed;

  switch (tileAt(position.x, position.y)) {
    case Tile.Coin:
      clearTileAt(position.x, position.y);
      coinsLeft -= 1;
      break;
    case Tile.Lava:
      player.position = { ...SPAWN };
      player.fallSpeed = 0;
      break;
  }
}

function fillCircle(x: number, y: number, radius: number, color: string): void {
  context.fillStyle = color;
  context.beginPath();
  context.arc(x, y, radius, 0, Math.PI * 2);
  context.fill();
}

function render(): void {
  context.fillStyle = "skyblue";
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (let row = 0; row < tiles.length; row++) {
    for (let column = 0; column < tiles[row].length; column++) {
      const tile = tiles[row][column];
      const left = column * TILE_SIZE;
      const top = row * TILE_SIZE;
      if (tile === Tile.Coin) {
        fillCircle(left + TILE_SIZE / 2, top + TILE_SIZE / 2, TILE_SIZE / 4, "gold");
      } else if (tile !== Tile.Empty) {
        context.fillStyle = tile === Tile.Wall ? "#554433" : "orangered";
        context.fillRect(left, top, TILE_SIZE, TILE_SIZE);
      }
    }
  }
  fillCircle(player.position.x, player.position.y, PLAYER_RADIUS, "navy");
  context.fillText(coinsLeft > 0 ? `Coins left: ${coinsLeft}` : "You win!", TILE_SIZE + 6, 16);
}

function loop(): void {
  update();
  render();
  requestAnimationFrame(loop);
}

requestAnimationFrame(loop);
