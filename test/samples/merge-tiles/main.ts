import { type Action, initialState, isStuck, reduce, type State } from "./game";

const KEY_BINDINGS: Record<string, Action | undefined> = {
  ArrowLeft: { type: "slide", turns: 0 },
  ArrowDown: { type: "slide", turns: 1 },
  ArrowRight: { type: "slide", turns: 2 },
  ArrowUp: { type: "slide", turns: 3 },
  u: { type: "undo" },
  r: { type: "restart" },
};

const tileColor = (value: number): string => (value === 0 ? "#eee" : `hsl(${60 - Math.log2(value) * 12}, 80%, 70%)`);

const viewTile = (value: number): string =>
  `<td style="width: 80px; height: 80px; background: ${tileColor(value)}">${value || ""}</td>`;

const view = (state: State): string => `
  <h2>${isStuck(state) ? "Game over" : "Score"}: ${state.score}</h2>
  <table style="font: bold 28px sans-serif; text-align: center">
    ${state.grid.map((row) => `<tr>${row.map(viewTile).join("")}</tr>`).join("")}
  </table>
  <p>Arrows slide, U undoes, R restarts</p>
`;

function createStore(initial: State, onChange: (state: State) => void): (action: Action) => void {
  let state = initial;
  onChange(state);
  return (action) => {
    state = reduce(state, action);
    onChange(state);
  };
}

const dispatch = createStore(initialState(), (state) => {
  document.body.innerHTML = view(state);
});

window.addEventListener("keydown", ({ key }) => {
  const action = KEY_BINDINGS[key];
  if (action) dispatch(action);
});
