import { createNoise3D } from "simplex-noise";

type Walker = {
  x: number;
  y: number;
  age: number;
  color: string;
};

type Options = {
  width: number;
  height: number;
  walkerCount: number;
  noiseScale: number;
  stepLength: number;
  maxAge: number;
};

const PALETTE = ["#264653", "#2a9d8f", "#e9c46a", "#f4a261", "#e76f51"];
const PAPER = "#fdfaf3";

const DEFAULTS: Options = {
  width: 640,
  height: 400,
  walkerCount: 100,
  noiseScale: 0.004,
  stepLength: 1.5,
  maxAge: 200,
};

function sample<T>(items: readonly T[]): T {
  return items[Math.floor(Math.random() * items.length)];
}

function createSketch(canvas: HTMLCanvasElement, overrides: Partial<Options> = {}) {
  const { width, height, walkerCount, noiseScale, stepLength, maxAge } = { ...DEFAULTS, ...overrides };
  const context = canvas.getContext("2d");
  if (context == null) throw new TypeError("Canvas 2D is unavailable");
  canvas.width = width;
  canvas.height = height;

  let noise = createNoise3D();
  let walkers: Walker[] = [];
  let frame = 0;

  const spawn = (): Walker => ({
    x: Math.random() * width,
    y: Math.random() * height,
    age: Math.random() * maxAge,
    color: sample(PALETTE),
  });

  const isSpent = ({ x, y, age }: Walker) => age > maxAge || x < 0 || x > width || y < 0 || y > height;

  const reset = () => {
    noise = createNoise3D();
    walkers = Array.from({ length: walkerCount }, spawn);
    context.globalAlpha = 1;
    context.fillStyle = PAPER;
    context.fillRect(0, 0, width, height);
    context.globalAlpha = 0.6;
  };

  const step = () => {
    frame++;
    for (const walker of walkers) {
      const angle = noise(walker.x * noiseScale, walker.y * noiseScale, frame / 1000) * Math.PI;
      context.strokeStyle = walker.color;
      context.beginPath();
      context.moveTo(walker.x, walker.y);
      walker.x += Math.cos(angle) * stepLength;
      walker.y += Math.sin(angle) * stepLength;
      walker.age++;
      context.lineTo(walker.x, walker.y);
      context.stroke();
    }
    walkers = walkers.map((walker) => (isSpent(walker) ? spawn() : walker));
  };

  return { reset, step };
}

const canvas = document.getElementById("c") as HTMLCanvasElement;
const sketch = createSketch(canvas, { walkerCount: 150 });

canvas.title = "Click for a new field";
canvas.onclick = sketch.reset;
sketch.reset();

(function draw() {
  sketch.step();
  requestAnimationFrame(draw);
})();
