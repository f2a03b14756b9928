export const TILE_SIZE = 24;

export enum Tile {
  Empty = ".",
  Wall = "#",
  Coin = "o",
  Lava = "~",
}

const MAP = `
#......................#
#...................o..#
#.........o.......####.#
#........###..##.......#
#...o..................#
#..####................#
#.......##......o......#
#..............###...o.#
######~~~~####~~~~~#####
`;

export const tiles: Tile[][] = MAP.trim()
  .split("\n")
  .map((line) => line.split("") as Tile[]);

export function tileAt(x: number, y: number): Tile {
  return tiles[Math.floor(y / TILE_SIZE)]?.[Math.floor(x / TILE_SIZE)] ?? Tile.Empty;
}

export function clearTileAt(x: number, y: number): void {
  tiles[Math.floor(y / TILE_SIZE)][Math.floor(x / TILE_SIZE)] = Tile.Empty;
}
