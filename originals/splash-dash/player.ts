import { Control, held } from "./keyboard.js";
import { COLUMNS, isSolid } from "./terrain.js";

/** The side of the square that collides. */
const SIZE = 0.5;
/** Speeds are in blocks a frame. */
const RUN_SPEED = 0.1;
const JUMP_SPEED = -0.18;
const GRAVITY = 0.007;

/** The position is that of the top left corner. */
export const player = { x: 0, y: 0, previousX: 0, previousY: 0, fallSpeed: 0, isOnGround: false };

export function movePlayer(): void {
  player.previousX = player.x;
  player.previousY = player.y;

  if (held.has(Control.Jump) && player.isOnGround) {
    player.fallSpeed = JUMP_SPEED;
  } else {
    player.fallSpeed += GRAVITY;
    player.y += player.fallSpeed;
  }

  if (held.has(Control.Left)) player.x -= RUN_SPEED;
  else if (held.has(Control.Right)) player.x += RUN_SPEED;
}

/** Whether the side of the player at `x` has its foot in rock and its head in the air. */
function isStandingAt(x: number): boolean {
  return isSolid(x, player.y + SIZE) && !isSolid(x, player.y);
}

/** Whether either corner of the player at height `y` is in rock. */
function touchesRockAt(y: number): boolean {
  return isSolid(player.x, y) || isSolid(player.x + SIZE, y);
}

function stopFalling(): void {
  player.y = player.previousY;
  player.fallSpeed = 0;
}

/** A move that ends in rock is taken back, one axis at a time. Nothing is pushed to the exact surface. */
export function resolveCollisions(): void {
  // Feet that are deeper in a block than this frame's fall came in from the side: that is a wall, not a floor.
  player.isOnGround =
    (isStandingAt(player.x) || isStandingAt(player.x + SIZE)) && (player.y + SIZE) % 1 < player.fallSpeed;
  if (player.isOnGround) stopFalling();

  if (touchesRockAt(player.y) || touchesRockAt(player.y + SIZE) || player.x < 0 || player.x + SIZE > COLUMNS) {
    player.x = player.previousX;
    // Still stuck after stepping back: the player has hit a ceiling.
    if (touchesRockAt(player.y)) stopFalling();
  }
}
