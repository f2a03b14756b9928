import { play } from "./game";

// Where the entry has no index.html, golf sees this look-up, and puts <canvas id=c> on the page.
const canvas = document.getElementById("c") as HTMLCanvasElement;

play(canvas, canvas.getContext("2d") as CanvasRenderingContext2D);
