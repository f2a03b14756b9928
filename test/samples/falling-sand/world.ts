export const Material = { Air: 0, Water: 1, Sand: 2, Stone: 3 } as const;
export type Material = (typeof Material)[keyof typeof Material];

/** A grid of grains. Materials are numbered by density, and a grain sinks through any lighter one. */
export class World {
  readonly cells: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.cells = new Uint8Array(width * height);
  }

  private contains(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  get(x: number, y: number): Material {
    return this.contains(x, y) ? (this.cells[y * this.width + x] as Material) : Material.Stone;
  }

  set(x: number, y: number, material: Material): void {
    if (this.contains(x, y)) this.cells[y * this.width + x] = material;
  }

  private tryMove(x: number, y: number, dx: number, dy: number): boolean {
    const grain = this.get(x, y);
    const displaced = this.get(x + dx, y + dy);
    if (displaced >= grain) return false;
    this.set(x + dx, y + dy, grain);
    this.set(x, y, displaced);
    return true;
  }

  step(): void {
    for (let y = this.height - 1; y >= 0; y--) {
      for (let x = 0; x < this.width; x++) {
        const grain = this.get(x, y);
        if (grain === Material.Air || grain === Material.Stone) continue;
        const side = Math.random() < 0.5 ? -1 : 1;
        const fell = this.tryMove(x, y, 0, 1) || this.tryMove(x, y, side, 1);
        if (!fell && grain === Material.Water) this.tryMove(x, y, side, 0);
      }
    }
  }
}
