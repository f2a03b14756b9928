export type Point = Readonly<{ x: number; y: number }>;
export type Direction = "up" | "down" | "left" | "right";

export type State = Readonly<{
  snake: readonly Point[];
  heading: Direction;
  turns: readonly Direction[];
  apple: Point;
  best: number;
  status: "running" | "dead";
}>;

export type Action = { type: "tick"; roll: number } | { type: "turn"; direction: Direction } | { type: "restart" };

export const GRID = 20;
const START_LENGTH = 3;

const steps: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
const add = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
const equals = (a: Point) => (b: Point) => a.x === b.x && a.y === b.y;
const isInside = ({ x, y }: Point): boolean => [x, y].every((value) => value >= 0 && value < GRID);
const areOpposite = (a: Direction, b: Direction): boolean => equals({ x: 0, y: 0 })(add(steps[a], steps[b]));

const placeApple = (snake: readonly Point[], roll: number): Point => {
  const free = range(GRID * GRID)
    .map((index) => ({ x: index % GRID, y: Math.floor(index / GRID) }))
    .filter((cell) => !snake.some(equals(cell)));
  return free[Math.floor(roll * free.length)];
};

export const initialState: State = {
  snake: range(START_LENGTH).map((index) => ({ x: 4 - index, y: 10 })),
  heading: "right",
  turns: [],
  apple: { x: 12, y: 10 },
  best: 0,
  status: "running",
};

export const scoreOf = ({ snake }: State): number => snake.length - START_LENGTH;

const advance = (state: State, roll: number): State => {
  const [heading = state.heading, ...turns] = state.turns;
  const head = add(state.snake[0], steps[heading]);
  if (!isInside(head) || state.snake.some(equals(head))) {
    return { ...state, status: "dead", best: Math.max(state.best, scoreOf(state)) };
  }
  const eats = equals(head)(state.apple);
  const snake = [head, ...(eats ? state.snake : state.snake.slice(0, -1))];
  return { ...state, snake, heading, turns, apple: eats ? placeApple(snake, roll) : state.apple };
};

export const reducer = (state: State, action: Action): State => {
  switch (action.type) {
    case "tick":
      return state.status === "running" ? advance(state, action.roll) : state;
    case "turn": {
      const latest = state.turns.at(-1) ?? state.heading;
      return areOpposite(latest, action.direction) ? state : { ...state, turns: [...state.turns, action.direction] };
    }
    case "restart":
      return state.status === "dead" ? { ...initialState, best: state.best } : state;
  }
};
