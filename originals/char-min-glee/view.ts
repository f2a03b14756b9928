import { board, clickCell, loadLevel, undo } from "./game.js";
import type { Cell } from "./rules.js";

const RESET_LABEL = "⟲";
const UNDO_LABEL = "⤺";

function addButton(label: Cell, action: () => void): void {
  const button = document.createElement("button");
  button.innerHTML = String(label);
  button.addEventListener("click", () => {
    action();
    render();
  });
  document.body.append(button);
}

/** Rebuilds the page: the two controls, then a line of buttons for each row of the board. */
export function render(): void {
  document.body.innerHTML = "";
  addButton(RESET_LABEL, loadLevel);
  addButton(UNDO_LABEL, undo);
  board.forEach((cells, row) => {
    document.body.append(document.createElement("br"));
    cells.forEach((cell, column) => {
      addButton(cell, () => clickCell(cell, row, column));
    });
  });
}
