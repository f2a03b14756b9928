/**
 * Char Min Glee: get rid of every zero, and discover the rules as you go.
 * A remake of Jack Lance's puzzle, whose rules and levels it keeps.
 */
import { loadLevel } from "./game.js";
import { render } from "./view.js";

loadLevel();
render();
