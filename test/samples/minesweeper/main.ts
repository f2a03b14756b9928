const WIDTH = 9;
const HEIGHT = 9;
const MINE_COUNT = 10;

const STYLE_SHEET = `
  body {
    font-family: sans-serif;
  }
  #field {
    display: inline-grid;
    grid-template-columns: repeat(${WIDTH}, 32px);
    grid-auto-rows: 32px;
    user-select: none;
  }
  .cell {
    border: 2px outset #dddddd;
    background: #bbbbbb;
    font-weight: bold;
    line-height: 28px;
    text-align: center;
  }
  .cell.open {
    border: 1px solid #999999;
    background: #eeeeee;
  }
  .cell.exploded {
    background: red;
  }
`;

const field = document.getElementById("field") as HTMLElement;
const message = document.getElementById("message") as HTMLElement;

class Cell {
  readonly element = document.createElement("div");
  hasMine = false;
  isOpen = false;
  isFlagged = false;

  constructor(
    readonly column: number,
    readonly row: number,
  ) {
    this.element.className = "cell";
    this.element.addEventListener("click", () => dig(this));
    this.element.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      this.toggleFlag();
    });
  }

  get neighbors(): Cell[] {
    return cells.filter(
      (other) => other !== this && Math.abs(other.column - this.column) <= 1 && Math.abs(other.row - this.row) <= 1,
    );
  }

  toggleFlag(): void {
    if (this.isOpen || isOver) return;
    this.isFlagged = !this.isFlagged;
    this.element.textContent = this.isFlagged ? "🚩" : "";
  }

  open(): void {
    if (this.isOpen) return;
    this.isOpen = true;
    this.element.classList.add("open");
    const nearbyMines = this.neighbors.filter((cell) => cell.hasMine).length;
    if (this.hasMine) {
      this.element.textContent = "💣";
    } else if (nearbyMines > 0) {
      this.element.textContent = nearbyMines.toString();
    } else {
      this.element.textContent = "";
      for (const neighbor of this.neighbors) neighbor.open();
    }
  }
}

const cells: Cell[] = [];
let isOver = false;

/** Mines are laid after the first click, so that it is always safe. */
function layMines(safeCell: Cell): void {
  const candidates = cells.filter((cell) => cell !== safeCell);
  for (let i = 0; i < MINE_COUNT; i++) {
    const [cell] = candidates.splice(Math.floor(Math.random() * candidates.length), 1);
    cell.hasMine = true;
  }
}

function endGame(text: string): void {
  isOver = true;
  message.textContent = text;
}

function dig(cell: Cell): void {
  if (isOver || cell.isFlagged) return;
  if (!cells.some((other) => other.hasMine)) layMines(cell);
  cell.open();
  if (cell.hasMine) {
    cell.element.classList.add("exploded");
    for (const other of cells) {
      if (other.hasMine) other.open();
    }
    endGame("You lose!");
  } else if (cells.every((other) => other.isOpen || other.hasMine)) {
    endGame("You win!");
  }
}

const style = document.createElement("style");
style.textContent = STYLE_SHEET;
document.head.append(style);

for (let row = 0; row < HEIGHT; row++) {
  for (let column = 0; column < WIDTH; column++) {
    const cell = new Cell(column, row);
    cells.push(cell);
    field.append(cell.element);
  }
}
message.textContent = `Find the ${MINE_COUNT} mines`;
