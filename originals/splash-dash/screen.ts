/** The canvas, and a camera that keeps the player in its middle. */
import { player } from "./player.js";

/** The page's default margins, left and right or top and bottom together. */
const PAGE_MARGINS = 16;
/** This many blocks span the canvas's width and height added together. */
const BLOCKS_IN_VIEW = 25;

const canvas = document.getElementById("c") as HTMLCanvasElement;
export const context = canvas.getContext("2d") as CanvasRenderingContext2D;

/** Sizes in pixels. */
export const view = { width: 0, height: 0, blockSize: 0 };

/** Setting a canvas's size also clears it and its current path. */
export function fitToWindow(): void {
  view.width = window.innerWidth - PAGE_MARGINS;
  canvas.width = view.width;
  view.height = window.innerHeight - PAGE_MARGINS;
  canvas.height = view.height;
  view.blockSize = (view.width + view.height) / BLOCKS_IN_VIEW;
}

export function toScreenX(x: number): number {
  return (x - player.x) * view.blockSize + view.width / 2;
}

export function toScreenY(y: number): number {
  return (y - player.y) * view.blockSize + view.height / 2;
}

/** Fills a square, given in blocks, with the current colour. */
export function fillSquare(x: number, y: number, size: number): void {
  context.fillRect(toScreenX(x), toScreenY(y), size * view.blockSize, size * view.blockSize);
}
