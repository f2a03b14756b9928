/**
 * How the js1024 shim starts an entry, and how an entry gets through that in every year.
 *
 * The shim looks for sound. If the entry holds the letters "eval", it first runs it with each `eval(` swapped for
 * `throw(` (the probe), and looks in what is thrown instead. If it finds one of its words, the entry waits for a button.
 */
import { shortest } from "../pack/bytes.js";
import { withoutEval } from "../pack/endings.js";
import { scriptIn } from "../pack/eval-safety/reading.js";
import { literal, QUOTES } from "../pack/literal.js";
import { TIMEOUT_MS } from "../pack/round-trip.js";
import { newRealm } from "../support/host.js";
import { canBeBody, declaresGlobals, noticesButton } from "./js1024-scope.js";
import type { Payload } from "./target.js";

/** They count inside other words too, as in "display". */
export const SOUND_WORDS = ["AudioContext", "Oscillator", "speak", "play"];

/** What a browser allows only after a click. A program with none of it loses nothing if there is no button. */
const NEEDS_CLICK = /audio|video|oscillator|speak|\.play\b|fullscreen|pointerlock|vibrate|\beval\b/i;

function getsButton(seen: string): boolean {
  return SOUND_WORDS.some((word) => seen.includes(word));
}

export function probeOf(code: string): string | undefined {
  return code.includes("eval") ? code.replace(/eval(?=[(`])/g, "throw") : undefined;
}

/**
 * The globals that a decoder has set when the probe throws its text. Undefined if it throws anything else or nothing,
 * since the program would then run twice or not at all.
 */
function globalsAfterProbe(decoder: string): Record<string, unknown> | undefined {
  const { globals, run } = newRealm();
  globals.eval = (): void => {};
  try {
    run(probeOf(decoder) ?? "", TIMEOUT_MS);
    return undefined;
  } catch (thrown) {
    return typeof thrown === "string" ? globals : undefined;
  }
}

function quoted(script: string): string {
  return shortest(QUOTES.map((quote) => `eval(${literal(script, quote)})`));
}

/** `…;eval(_)` → `…;eval(_),G`. The probe then throws `G` and not the program, finds no word, and makes no button. */
function withoutButton(decoder: string, globals: Record<string, unknown>): string {
  const [name = '""'] = Object.entries(globals).flatMap(([key, value]) =>
    typeof value === "string" && !getsButton(value) ? key : [],
  );
  return `${decoder.replace(/;$/, "")},${name}`;
}

/** The shortest script that runs the program once, as if in the global scope, and keeps the button if it needs one. */
export function startable({ script, text }: Payload, shimGlobals: readonly string[]): string {
  const globals = script === text ? undefined : globalsAfterProbe(script);
  const decoder = globals ? script : quoted(script);
  const program = scriptIn(text);
  const isGlobal = !!program && declaresGlobals(program, text, shimGlobals);
  const isCaptured = !!program && getsButton(text) && noticesButton(program);
  if (!program || !(isGlobal || isCaptured)) return probeOf(script) === undefined ? script : decoder;

  const needsButton = getsButton(text) && NEEDS_CLICK.test(text);
  if (!isGlobal && !needsButton) return withoutButton(decoder, globals ?? {});
  // With no "eval" there is no probe, and the shim looks for its words in the packed script.
  const word = needsButton && !getsButton(decoder) ? "play" : undefined;
  return withoutEval(decoder, { isGlobal: isGlobal || !canBeBody(program, text), word });
}
