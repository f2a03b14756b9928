export enum Tile {
  Floor = ".",
  Stone = "#",
  Brick = "B",
  Moss = "M",
}

export interface Hit {
  distance: number;
  tile: Tile;
  side: "x" | "y";
}

const LEVEL = [
  "############",
  "#..........#",
  "#.....B..M.#",
  "#.....B....#",
  "#.MM..BBB..#",
  "#.M........#",
  "#....#..B..#",
  "############",
];

export function tileAt(x: number, y: number): Tile {
  return (LEVEL[Math.floor(y)]?.[Math.floor(x)] ?? Tile.Stone) as Tile;
}

/** Walks the grid one cell boundary at a time until the ray meets a wall. */
export function castRay(originX: number, originY: number, angle: number): Hit {
  const dirX = Math.cos(angle);
  const dirY = Math.sin(angle);
  const deltaX = Math.abs(1 / dirX);
  const deltaY = Math.abs(1 / dirY);
  let cellX = Math.floor(originX);
  let cellY = Math.floor(originY);
  let nextX = (dirX < 0 ? originX - cellX : cellX + 1 - originX) * deltaX;
  let nextY = (dirY < 0 ? originY - cellY : cellY + 1 - originY) * deltaY;

  while (true) {
    let side: Hit["side"];
    let distance: number;
    if (nextX < nextY) {
      side = "x";
      distance = nextX;
      nextX += deltaX;
      cellX += Math.sign(dirX);
    } else {
      side = "y";
      distance = nextY;
      nextY += deltaY;
      cellY += Math.sign(dirY);
    }
    const tile = tileAt(cellX, cellY);
    if (tile !== Tile.Floor) {
      return { distance, tile, side };
    }
  }
}
