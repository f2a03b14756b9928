import { Material, World } from "./world";

const WIDTH = 80;
const HEIGHT = 60;
const SCALE = 8;
const BRUSH_RADIUS = 3;

const PALETTE: Record<Material, [red: number, green: number, blue: number]> = {
  [Material.Air]: [16, 16, 32],
  [Material.Water]: [48, 128, 240],
  [Material.Sand]: [224, 192, 112],
  [Material.Stone]: [128, 128, 128],
};

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
canvas.width = WIDTH;
canvas.height = HEIGHT;
canvas.style.width = `${WIDTH * SCALE}px`;
canvas.style.imageRendering = "pixelated";

const context = canvas.getContext("2d") as CanvasRenderingContext2D;
const image = context.createImageData(WIDTH, HEIGHT);
const world = new World(WIDTH, HEIGHT);
const brush = { x: 0, y: 0, isDown: false, material: Material.Sand as Material };

const toolbar = document.body.appendChild(document.createElement("div"));
for (const [name, material] of Object.entries(Material)) {
  const button = document.createElement("button");
  button.textContent = name;
  button.onclick = () => {
    brush.material = material;
  };
  toolbar.appendChild(button);
}

function trackPointer(event: PointerEvent): void {
  brush.x = Math.floor(event.offsetX / SCALE);
  brush.y = Math.floor(event.offsetY / SCALE);
  brush.isDown = event.buttons !== 0;
}

for (const type of ["pointerdown", "pointermove", "pointerup"] as const) {
  canvas.addEventListener(type, trackPointer);
}

function paint(): void {
  for (let dy = -BRUSH_RADIUS; dy <= BRUSH_RADIUS; dy++) {
    for (let dx = -BRUSH_RADIUS; dx <= BRUSH_RADIUS; dx++) {
      if (Math.hypot(dx, dy) < BRUSH_RADIUS) world.set(brush.x + dx, brush.y + dy, brush.material);
    }
  }
}

function draw(): void {
  world.cells.forEach((material, index) => {
    const [red, green, blue] = PALETTE[material as Material];
    const offset = index * 4;
    image.data[offset] = red;
    image.data[offset + 1] = green;
    image.data[offset + 2] = blue;
    image.data[offset + 3] = 255;
  });
  context.putImageData(image, 0, 0);
}

function animate(): void {
  if (brush.isDown) paint();
  world.set(WIDTH / 4, 0, Material.Sand);
  world.set((WIDTH * 3) / 4, 0, Material.Water);
  world.step();
  draw();
  requestAnimationFrame(animate);
}

animate();
