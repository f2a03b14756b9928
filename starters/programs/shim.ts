import { play } from "./game";

// The contest's page gives the canvas as `a`, and its 2D context as `c`.
// JS1k's stretches the canvas over the window with an inline style, which the game does not want.
a.style.width = a.style.height = "";
play(a, c);
