import { type Action, GRID, initialState, type Point, reducer, type State, scoreOf } from "./state";

const CELL = 20;
const TICK_MS = 120;

const createStore = <S, A>(reduce: (state: S, action: A) => S, initial: S, onChange: (state: S) => void) => {
  let current = initial;
  return {
    dispatch: (action: A): void => {
      const next = reduce(current, action);
      if (next !== current) onChange(next);
      current = next;
    },
  };
};

const keyBindings: Partial<Record<string, Action>> = {
  ArrowUp: { type: "turn", direction: "up" },
  ArrowDown: { type: "turn", direction: "down" },
  ArrowLeft: { type: "turn", direction: "left" },
  ArrowRight: { type: "turn", direction: "right" },
  Enter: { type: "restart" },
};

const caption = (state: State): string =>
  state.status === "dead" ? `Best ${state.best}. Press Enter` : `Apples: ${scoreOf(state)}`;

const render = (ctx: CanvasRenderingContext2D) => (state: State) => {
  const paint = (color: string) => (cell: Point) => {
    ctx.fillStyle = color;
    ctx.fillRect(cell.x * CELL + 1, cell.y * CELL + 1, CELL - 2, CELL - 2);
  };
  ctx.fillStyle = "#1e293b";
  ctx.fillRect(0, 0, GRID * CELL, GRID * CELL);
  paint("#ef4444")(state.apple);
  state.snake.forEach(paint(state.status === "dead" ? "#888888" : "#22cc55"));
  ctx.fillStyle = "#ffffff";
  ctx.font = "16px sans-serif";
  ctx.fillText(caption(state), 8, 20);
};

const main = (): void => {
  const canvas = document.querySelector("canvas");
  const ctx = canvas?.getContext("2d");
  if (!canvas || !ctx) return;
  Object.assign(canvas, { width: GRID * CELL, height: GRID * CELL });

  const { dispatch } = createStore(reducer, initialState, render(ctx));
  window.addEventListener("keydown", ({ key }) => {
    const action = keyBindings[key];
    if (action) dispatch(action);
  });
  setInterval(() => dispatch({ type: "tick", roll: Math.random() }), TICK_MS);
};

main();
