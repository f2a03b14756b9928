/**
 * The sea's surface is a row of points on springs, each dragged along by its left neighbour.
 * It is chaotic: regrouping any of this arithmetic changes the last bit, and soon the waves.
 */
import { player } from "./player.js";
import { progress } from "./progress.js";

export const SEA_LEVEL = 13;
export const POINTS_PER_BLOCK = 4.5;
/** Points 1 and 315 are pinned to the shores. Point 0 is only there to be a still neighbour. */
export const LAST_POINT = 315;

const RIPPLE_STRENGTH = 0.02;
const DAMPING = 0.97;
/** The player gives a quarter of their speed to the water. */
const SPLASH_DIVISOR = 4;
/** A larger number makes a softer spring. */
const SPRING_DIVISOR = 25;

/** How far each point is below the sea level. */
export const depths = new Array<number>(LAST_POINT + 1).fill(0);
const speeds = new Array<number>(LAST_POINT + 1).fill(0);

function isPlayerAt(point: number): boolean {
  const isInColumn = Math.trunc(player.x) === Math.trunc(point / POINTS_PER_BLOCK);
  return isInColumn && player.y > SEA_LEVEL - 1 && player.y < SEA_LEVEL + 1;
}

export function updateWater(): void {
  for (let point = LAST_POINT; point > 0; point--) {
    if (point > 1 && point < LAST_POINT) depths[point] += speeds[point];

    // Meet the neighbour's speed halfway. The ripple is zero on still water, so the sea is flat until disturbed.
    const ripple = RIPPLE_STRENGTH * Math.sin(progress.time * speeds[point]);
    speeds[point] += (speeds[point - 1] + ripple - speeds[point]) / 2;

    if (isPlayerAt(point)) speeds[point] += player.fallSpeed / SPLASH_DIVISOR;
    else speeds[point] *= DAMPING;

    speeds[point] -= depths[point] / SPRING_DIVISOR;
  }
}
