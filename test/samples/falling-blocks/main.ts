import { beep } from "./sound";

const COLUMNS = 10;
const ROWS = 20;
const CELL_SIZE = 24;
const DROP_INTERVAL_MS = 500;
const POINTS_PER_LINE = 100;

type Matrix = number[][];

interface Piece {
  cells: Matrix;
  x: number;
  y: number;
}

/** Each cell holds an index into COLORS, and 0 is empty. */
// biome-ignore format: one shape to a line
const SHAPES: Matrix[] = [
  [[1, 1, 1, 1]],
  [[2, 2], [2, 2]],
  [[0, 3, 0], [3, 3, 3]],
  [[0, 4, 4], [4, 4, 0]],
  [[5, 5, 0], [0, 5, 5]],
  [[6, 0, 0], [6, 6, 6]],
  [[0, 0, 7], [7, 7, 7]],
];
const COLORS = ["black", "cyan", "yellow", "purple", "green", "red", "blue", "orange"];

const canvas = document.getElementById("well") as HTMLCanvasElement;
const context = canvas.getContext("2d") as CanvasRenderingContext2D;
canvas.width = COLUMNS * CELL_SIZE;
canvas.height = ROWS * CELL_SIZE;

const emptyRow = (): number[] => new Array(COLUMNS).fill(0);

let well: Matrix = Array.from({ length: ROWS }, emptyRow);
let piece = randomPiece();
let score = 0;
let lastDropTime = 0;

function randomPiece(): Piece {
  return { cells: SHAPES[Math.floor(Math.random() * SHAPES.length)], x: 3, y: 0 };
}

function rotate(cells: Matrix): Matrix {
  return cells[0].map((_, column) => cells.map((row) => row[column]).reverse());
}

function forEachBlock({ cells, x, y }: Piece, visit: (x: number, y: number, color: number) => void): void {
  cells.forEach((row, dy) => {
    row.forEach((color, dx) => {
      if (color !== 0) visit(x + dx, y + dy, color);
    });
  });
}

function fits({ cells, x, y }: Piece): boolean {
  return cells.every((row, dy) => row.every((color, dx) => color === 0 || well[y + dy]?.[x + dx] === 0));
}

function tryMove(change: Partial<Piece>): boolean {
  const moved = { ...piece, ...change };
  if (!fits(moved)) return false;
  piece = moved;
  return true;
}

function lockPiece(): void {
  forEachBlock(piece, (x, y, color) => {
    well[y][x] = color;
  });
  const remaining = well.filter((row) => row.includes(0));
  const cleared = ROWS - remaining.length;
  well = [...Array.from({ length: cleared }, emptyRow), ...remaining];
  score += cleared * POINTS_PER_LINE;
  beep(cleared > 0 ? 880 : 220, 0.15);

  piece = randomPiece();
  if (!fits(piece)) {
    beep(110, 0.8);
    well = well.map(emptyRow);
    score = 0;
  }
}

function drop(): void {
  if (!tryMove({ y: piece.y + 1 })) lockPiece();
}

function drawBlock(x: number, y: number, color: number): void {
  context.fillStyle = COLORS[color];
  context.fillRect(x * CELL_SIZE, y * CELL_SIZE, CELL_SIZE - 1, CELL_SIZE - 1);
}

function frame(time: number): void {
  if (time - lastDropTime > DROP_INTERVAL_MS) {
    lastDropTime = time;
    drop();
  }
  context.fillStyle = COLORS[0];
  context.fillRect(0, 0, canvas.width, canvas.height);
  forEachBlock({ cells: well, x: 0, y: 0 }, drawBlock);
  forEachBlock(piece, drawBlock);
  context.fillStyle = "white";
  context.font = "16px monospace";
  context.fillText(`Score: ${score}`, 8, 20);
  requestAnimationFrame(frame);
}

document.addEventListener("keydown", (event) => {
  switch (event.key) {
    case "ArrowLeft":
      tryMove({ x: piece.x - 1 });
      break;
    case "ArrowRight":
      tryMove({ x: piece.x + 1 });
      break;
    case "ArrowUp":
      if (tryMove({ cells: rotate(piece.cells) })) beep(440, 0.05);
      break;
    case "ArrowDown":
      drop();
      break;
    default:
      return;
  }
  event.preventDefault();
});

requestAnimationFrame(frame);
