/**
 * Splash Dash: collect every coin in three worlds before the cold sets in.
 * A remake of Joachim Ford's 2024 js1024 entry, whose rules and constants it keeps.
 */
import { collectCoin } from "./coins.js";
import { listenToKeyboard } from "./keyboard.js";
import { movePlayer, player, resolveCollisions } from "./player.js";
import { advance } from "./progress.js";
import { drawPlayer, drawSky, drawTemperature, drawWater, drawWorld } from "./scene.js";
import { fitToWindow } from "./screen.js";
import { updateWater } from "./water.js";

function frame(): void {
  fitToWindow();
  movePlayer();
  // The sky is placed before collisions push the player back, so it trembles when they lean on a wall.
  drawSky();
  resolveCollisions();
  collectCoin(player.x, player.y);

  const coinsLeft = drawWorld();
  drawTemperature();
  drawPlayer();
  updateWater();
  drawWater();

  advance(coinsLeft);
  requestAnimationFrame(frame);
}

listenToKeyboard();
frame();
