import { board, clickCell, loadLevel, undo } from "./game.js";
import type { Cell } from "./rules.js";

const RESET_LABEL = "⟲";
const UNDO_LABEL = "⤺";

function addElement(tag: "button" | "br"): HTMLElement {
  return document.body.appendChild(document.createElement(tag));
}

function addButton(label: Cell, action: () => void): void {
  const button = addElement("button");
  button.innerHTML = String(label);
  button.addEventListener("click", () => {
    action();
    render();
  });
}

/** Rebuilds the page: the two controls, then a line of buttons for each row of the board. */
export function render(): void {
  document.body.innerHTML = "";
  addButton(RESET_LABEL, loadLevel);
  addButton(UNDO_LABEL, undo);
  board.forEach((cells, row) => {
    addElement("br");
    cells.forEach((cell, column) => {
      addButton(cell, () => clickCell(row, column));
    });
  });
}
