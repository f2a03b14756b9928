/** Distances are in blocks, with x to the right and y downwards. */
export const COLUMNS = 70;
export const ROWS = 30;

/** Ground becomes likelier than air from this row down. */
const GROUND_LEVEL = 15;
/** How many rows the hills rise above the ground level, and the caves sink below it. */
const ROUGHNESS = 6;
/** Large enough that neighbouring cells land on unrelated parts of the sine wave. */
const FREQUENCY = 9;

/** No map is stored: the seed and the formula below are the whole world. */
export const world = { seed: 0 };

/** How rocky the cell holding a point is: noise, plus a slope that makes deep cells solid and high cells empty. */
export function density(x: number, y: number): number {
  const column = Math.trunc(x) + 1;
  const row = Math.trunc(y);
  return ROUGHNESS * Math.sin(column * row * FREQUENCY + world.seed) + row - GROUND_LEVEL;
}

export function isSolid(x: number, y: number): boolean {
  return density(x, y) > 0;
}
