import { LEVELS } from "./levels.js";
import { ARROW, BLANK, type Board, type Cell, gather, moveArrow } from "./rules.js";

const WIN_SCREEN = LEVELS.length - 1;

let level = 0;
let undoStack: Board[] = [];
export let board: Board = [];

/** Also serves as reset, which keeps the undo stack and is not itself a step. */
export function loadLevel(): void {
  board = LEVELS[level].map((row) => [...row]);
}

export function undo(): void {
  board = undoStack.pop() ?? board;
}

/** Every click on a cell other than a blank is an undo step, even if it changes nothing. */
export function clickCell(cell: Cell, row: number, column: number): void {
  if (cell === BLANK) return;

  undoStack.push(board.map((cells) => [...cells]));
  if (cell === ARROW) {
    moveArrow(board[row], column);
  } else if (gather(board, row, column) && level < WIN_SCREEN) {
    level++;
    undoStack = [];
    loadLevel();
  }
}
