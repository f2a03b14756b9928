import { restoreCoins } from "./coins.js";
import { player } from "./player.js";
import { world } from "./terrain.js";

/** The player freezes after this many frames in one world. */
export const FREEZE_FRAMES = 5000;

const TIME_STEP = 9;
/** Multiplying by this and adding one gives the seeds 0, 1 and 15. Those in between bury a coin or trap the player. */
const SEED_FACTOR = 14;
const LAST_SEED = 15;
const RESPAWN_POSITION = 1;

const DAY_SKY = "#3897";
const GOLDEN_SKY = "#ff0";

export const progress = {
  /** Drives the bobbing coins and the ripples. It stops once the player is frozen or has won. */
  time: 0,
  framesInWorld: 0,
  skyColor: DAY_SKY,
};

/** The player keeps their vertical speed. */
function enterNextWorld(): void {
  world.seed = world.seed * SEED_FACTOR + 1;
  player.x = RESPAWN_POSITION;
  player.y = RESPAWN_POSITION;
  progress.framesInWorld = 1;
  restoreCoins();
}

/** Ends a frame: time passes, or the world is finished. */
export function advance(coinsLeft: number): void {
  if (coinsLeft > 0) {
    progress.framesInWorld++;
    // Freezing takes back only the sideways move: a frozen player still jumps, falls and collects.
    if (progress.framesInWorld > FREEZE_FRAMES) player.x = player.previousX;
    else progress.time += TIME_STEP;
  } else if (world.seed < LAST_SEED) {
    enterNextWorld();
  } else {
    progress.skyColor = GOLDEN_SKY;
  }
}
