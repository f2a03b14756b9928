/** A cell starts as a character of its level, and becomes a number once it has been added to. */
export type Cell = string | number;
export type Board = Cell[][];

/** Fills a gap. It cannot be clicked, and has no value. */
export const BLANK = "_";
export const ARROW = ">";

/** An arrow steps right, overwriting what was there, and leaves that number behind. Anything but a number leaves 0. */
export function moveArrow(cells: Cell[], column: number): void {
  cells[column] = Number(cells[column + 1]) || 0;
  cells[column + 1] = ARROW;
}

/**
 * Adds to a cell every number that equals its own straight-line distance from that cell.
 * Returns whether the scan met no zero. It reads the clicked cell in passing, so if that only
 * stops being 0 later in the scan, the win is noticed on the next click.
 */
export function gather(board: Board, row: number, column: number): boolean {
  let isSolved = true;
  board.forEach((cells, otherRow) => {
    cells.forEach((cell, otherColumn) => {
      // Symbols convert to NaN, which equals nothing. Comparing squares keeps the distance exact.
      const value = Number(cell);
      if ((otherRow - row) ** 2 + (otherColumn - column) ** 2 === value ** 2) {
        board[row][column] = Number(board[row][column]) + value;
      }
      if (value === 0) isSolved = false;
    });
  });
  return isSolved;
}
