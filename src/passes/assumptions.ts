/** What an entry may consent to beyond the default assumptions, with what each one promises. */
export const ASSUMPTIONS = {
  int32: "Numbers passed to Math.trunc are finite and lie within 32 bits",
  "positive-floor": "Numbers passed to Math.floor lie from 0 to 2^31",
  "guards-hold": "No check that would throw an uncaught error ever fails",
  "quiet-errors": "Nobody needs the message of an uncaught error",
  webgl: "The browser gives a WebGL context whenever one is asked for",
  "key-codes": "The keyboard has a US layout, and a key means the same with Shift, Caps Lock or on the number pad",
  "rounded-constants": "Twelve digits are enough for every constant that is not a whole number",
  "unrounded-colours": "A colour's channel that lies halfway between two bytes may be rounded either way",
  "closed-text": "Text of unknown origin that the program puts into its markup leaves no tag, quote or comment open",
  "rebuilt-page":
    "An element that is added to may be built anew from its markup, which drops the keyboard's focus and a selection in it",
  "own-names":
    "The program never shows, stores, loads or puts together a property name of its own, apart from those in `keepNames`",
  "frame-timer":
    "A 16 ms timer can draw the frames and count as their clock, out of step with the screen and slower on a slow machine",
  "no-prevent-default": "A key may also scroll the page, and scrolling may wait for a listener",
  "no-console": "Nobody reads the console",
  "eager-audio":
    "The program may go on before its sound has woken up, and a sound may start a few milliseconds off its settings",
  "webgl-defaults":
    "A shader's only attribute has location 0, as in every browser, and the viewport starts as the whole canvas",
  "regrouped-arithmetic":
    "The last bits of a number may change, unless it is rounded, an index or compared for equality",
  "near-constants": "A fraction that scales what is drawn or played may be off by 0.3%",
  "near-colours": "A colour's channels may be off by 8 in 255, and its alpha by 15% of itself",
  "near-css":
    "A similar font will do, and so will CSS that only looks the same, lets text be selected, or needs a page with no doctype",
  "no-labels": "Nobody needs a screen reader's labels, a tooltip with a fixed text or a fixed title for the tab",
  "near-pointer": "The pointer's place on a canvas may be off by a thin border and a part of a pixel",
  "unrounded-places": "What is shown may lie between two pixels, with softer edges",
  "near-text": "Text on a canvas may sit a pixel or two higher or lower",
  "plain-pixels": "A canvas may be as soft on a sharp screen as it is on an ordinary one",
} as const;

export type Assumption = keyof typeof ASSUMPTIONS;

/** These are claims about one program, which break it if they are false. The rest give up only what a player would not notice. */
const CLAIMS: readonly Assumption[] = ["int32", "positive-floor", "own-names"];

/** What `contest` stands for. */
export const CONTEST = (Object.keys(ASSUMPTIONS) as Assumption[]).filter((name) => !CLAIMS.includes(name));

/** The names that `assume` takes. */
export const CONSENTS = {
  ...ASSUMPTIONS,
  contest: `A player would notice none of these trades: every assumption but ${CLAIMS.join(", ")}`,
} as const;

export type Consent = keyof typeof CONSENTS;

export function assumptionsOf(consents: readonly Consent[]): Assumption[] {
  const named = consents.filter((name) => name !== "contest");
  return consents.includes("contest") ? [...new Set([...named, ...CONTEST])] : named;
}
