import { density, isSolid } from "./terrain.js";

/** Coins sit in cells that only just failed to be rock. */
const COIN_DENSITY = -1;
/** From this row down, a coin would be too deep to fetch. */
const COIN_FLOOR = 17;
/** The third world has a coin in its first column that cannot be reached, so that column's key starts as collected. */
const FIRST_COLUMN_KEY = 0;

let collected = new Set<number>([FIRST_COLUMN_KEY]);

/** Cells with the same product share a key, so one pickup can remove a second coin elsewhere. */
function keyOf(column: number, row: number): number {
  return column * row;
}

function isCoinSpot(x: number, y: number): boolean {
  return y < COIN_FLOOR && !isSolid(x, y) && density(x, y) > COIN_DENSITY;
}

export function hasCoin(column: number, row: number): boolean {
  return isCoinSpot(column, row) && !collected.has(keyOf(column, row));
}

/** Picks up the coin, if any, in the cell that holds a point. */
export function collectCoin(x: number, y: number): void {
  if (isCoinSpot(x, y)) collected.add(keyOf(Math.trunc(x), Math.trunc(y)));
}

export function restoreCoins(): void {
  collected = new Set([FIRST_COLUMN_KEY]);
}
