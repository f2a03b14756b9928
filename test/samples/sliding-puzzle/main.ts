const SIZE = 4;
const EMPTY = 0;
const SHUFFLE_MOVES = 120;

const STYLES = `
  .board {
    display: grid;
    grid-template-columns: repeat(${SIZE}, 64px);
    gap: 4px;
    margin: 12px 0;
  }
  .tile {
    height: 64px;
    border: none;
    border-radius: 8px;
    background-color: #ffcc66;
    font-size: 24px;
    cursor: pointer;
  }
  .tile.placed {
    background-color: #99dd99;
  }
  .tile.empty {
    visibility: hidden;
  }
`;

const app = document.querySelector<HTMLDivElement>("#app");
if (!app) {
  throw new Error("Could not find the #app element");
}

let tiles: number[] = [];
let moveCount = 0;

function createElement<K extends keyof HTMLElementTagNameMap>(tag: K, parent: Element, className?: string) {
  const element = document.createElement(tag);
  if (className) {
    element.className = className;
  }
  parent.appendChild(element);
  return element;
}

createElement("style", document.head).textContent = STYLES;
const statusLine = createElement("p", app);
const board = createElement("div", app, "board");
const shuffleButton = createElement("button", app);
const buttons: HTMLButtonElement[] = [];

function getNeighbours(index: number): number[] {
  const row = Math.floor(index / SIZE);
  const column = index % SIZE;
  const neighbours: number[] = [];
  if (row > 0) neighbours.push(index - SIZE);
  if (row < SIZE - 1) neighbours.push(index + SIZE);
  if (column > 0) neighbours.push(index - 1);
  if (column < SIZE - 1) neighbours.push(index + 1);
  return neighbours;
}

function slide(index: number): boolean {
  const gap = tiles.indexOf(EMPTY);
  if (!getNeighbours(gap).includes(index)) {
    return false;
  }
  [tiles[gap], tiles[index]] = [tiles[index], tiles[gap]];
  return true;
}

function isSolved(): boolean {
  return tiles.every((tile, index) => tile === EMPTY || tile === index + 1);
}

function render(): void {
  for (const [index, button] of buttons.entries()) {
    const tile = tiles[index];
    button.textContent = String(tile);
    button.classList.toggle("empty", tile === EMPTY);
    button.classList.toggle("placed", tile === index + 1);
  }
  const moves = `${moveCount} ${moveCount === 1 ? "move" : "moves"}`;
  statusLine.textContent = isSolved() ? `Solved in ${moves}!` : moves;
}

// Shuffling by legal moves keeps the puzzle solvable.
function newGame(): void {
  tiles = buttons.map((_, index) => (index + 1) % buttons.length);
  for (let i = 0; i < SHUFFLE_MOVES; i++) {
    const options = getNeighbours(tiles.indexOf(EMPTY));
    slide(options[Math.floor(Math.random() * options.length)]);
  }
  moveCount = 0;
  render();
}

function handleTileClick(index: number): void {
  if (isSolved()) return;
  if (slide(index)) {
    moveCount += 1;
    render();
  }
}

for (let index = 0; index < SIZE * SIZE; index++) {
  const button = createElement("button", board, "tile");
  button.addEventListener("click", () => handleTileClick(index));
  buttons.push(button);
}

shuffleButton.textContent = "Shuffle";
shuffleButton.addEventListener("click", newGame);
newGame();
