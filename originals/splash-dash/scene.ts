/** Everything in the game is drawn as squares, apart from the waves and the temperature bar. */
import { hasCoin } from "./coins.js";
import { player } from "./player.js";
import { FREEZE_FRAMES, progress } from "./progress.js";
import { context, fillSquare, toScreenX, toScreenY, view } from "./screen.js";
import { COLUMNS, isSolid, ROWS } from "./terrain.js";
import { depths, LAST_POINT, POINTS_PER_BLOCK, SEA_LEVEL } from "./water.js";

const COIN_COLOR = "#ff0";
const PLAYER_COLOR = "#034";
const WATER_COLOR = "#0698";

const HORIZON = 9;
const COIN_SIZE = 0.3;
const COIN_INSET = 0.4;
const BOB_HEIGHT = 0.1;
const BOB_SLOWNESS = 50;
const BODY_SIZE = 0.4;
const FOOT_SIZE = 0.1;
const RIGHT_FOOT_OFFSET = 0.3;
/** The temperature bar is a ninth of the canvas high. */
const BAR_DIVISOR = 9;

/** Shades of brown and purple: the decimal digits of a number near 542, read as a colour. */
function rockColor(column: number): string {
  return `#${Math.trunc(542 - 5 * Math.sin(column))}`;
}

/**
 * The day sky is translucent, so a second coat darkens it below the horizon.
 * A square of as many blocks as the canvas has pixels is sure to reach past its edges.
 */
export function drawSky(): void {
  context.fillStyle = progress.skyColor;
  fillSquare(0, 0, view.width);
  fillSquare(0, HORIZON, view.width);
}

/** Draws the rock, the coins and the side walls, and returns how many coins there were. */
export function drawWorld(): number {
  let coins = 0;
  for (let column = COLUMNS - 1; column >= 0; column--) {
    for (let row = ROWS - 1; row >= 0; row--) {
      context.fillStyle = rockColor(column);
      if (isSolid(column, row)) fillSquare(column, row, 1);
      if (hasCoin(column, row)) {
        // Counting the coins drawn so far puts each one out of step with the last.
        const bob = BOB_HEIGHT * Math.sin(progress.time / BOB_SLOWNESS + column + coins);
        context.fillStyle = COIN_COLOR;
        fillSquare(column + COIN_INSET, row + COIN_INSET + bob, COIN_SIZE);
        coins++;
      }
    }
  }
  // The walls take the colour of the first column, which was drawn last.
  fillSquare(-view.width, 0, view.width);
  fillSquare(COLUMNS, 0, view.width);
  return coins;
}

/** A bar across the top that shrinks to nothing as the player freezes. */
export function drawTemperature(): void {
  context.fillStyle = PLAYER_COLOR;
  const lost = (progress.framesInWorld * view.width) / FREEZE_FRAMES;
  context.fillRect(0, 0, view.width - lost, view.height / BAR_DIVISOR);
}

/** The body is offset by the vertical speed, so it springs ahead of the feet in a jump. */
export function drawPlayer(): void {
  context.fillStyle = PLAYER_COLOR;
  fillSquare(player.x, player.y + player.fallSpeed, BODY_SIZE);
  fillSquare(player.x, player.y + BODY_SIZE, FOOT_SIZE);
  fillSquare(player.x + RIGHT_FOOT_OFFSET, player.y + BODY_SIZE, FOOT_SIZE);
}

/** The deep is one square. The waves are the area between the surface and the sea level. */
export function drawWater(): void {
  context.fillStyle = WATER_COLOR;
  fillSquare(0, SEA_LEVEL, COLUMNS);
  for (let point = LAST_POINT; point > 0; point--) {
    context.lineTo(toScreenX(point / POINTS_PER_BLOCK), toScreenY(depths[point] + SEA_LEVEL));
  }
  context.fill();
}
