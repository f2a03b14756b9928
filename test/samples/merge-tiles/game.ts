const SIZE = 4;
const CHANCE_OF_FOUR = 0.1;

type Row = readonly number[];
type Grid = readonly Row[];

export interface State {
  readonly grid: Grid;
  readonly score: number;
  readonly previous?: State;
}

/** A slide's direction is the number of quarter turns after which it goes to the left. */
export type Action = { type: "slide"; turns: number } | { type: "undo" } | { type: "restart" };

const sum = (values: Row): number => values.reduce((total, value) => total + value, 0);

const rotate = (grid: Grid, turns: number): Grid =>
  turns === 0
    ? grid
    : rotate(
        grid.map((row, y) => row.map((_, x) => grid[SIZE - 1 - x][y])),
        turns - 1,
      );

function merge([first, second, ...rest]: Row): { tiles: Row; points: number } {
  if (second === undefined) return { tiles: first === undefined ? [] : [first], points: 0 };
  if (first === second) {
    const { tiles, points } = merge(rest);
    return { tiles: [first * 2, ...tiles], points: points + first * 2 };
  }
  const { tiles, points } = merge([second, ...rest]);
  return { tiles: [first, ...tiles], points };
}

function addTile(grid: Grid): Grid {
  const free = grid.flatMap((row, y) => row.flatMap((value, x) => (value === 0 ? [{ x, y }] : [])));
  const { x, y } = free[Math.floor(Math.random() * free.length)];
  return grid.with(y, grid[y].with(x, Math.random() < CHANCE_OF_FOUR ? 4 : 2));
}

function slide(state: State, turns: number): State {
  const merged = rotate(state.grid, turns).map((row) => merge(row.filter((value) => value !== 0)));
  const padded = merged.map(({ tiles }) => Array.from({ length: SIZE }, (_, x) => tiles[x] ?? 0));
  const grid = rotate(padded, 4 - turns);
  if (grid.join() === state.grid.join()) return state;
  return { grid: addTile(grid), score: state.score + sum(merged.map(({ points }) => points)), previous: state };
}

export function initialState(): State {
  const empty: Grid = Array.from({ length: SIZE }, () => Array<number>(SIZE).fill(0));
  return { grid: addTile(addTile(empty)), score: 0 };
}

export const isStuck = (state: State): boolean => [0, 1, 2, 3].every((turns) => slide(state, turns) === state);

export function reduce(state: State, action: Action): State {
  switch (action.type) {
    case "slide":
      return slide(state, action.turns);
    case "undo":
      return state.previous ?? state;
    case "restart":
      return initialState();
  }
}
