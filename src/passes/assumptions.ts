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
  "own-names":
    "The program never shows, stores, loads or puts together a property name of its own, apart from those in `keepNames`",
} as const;

export type Assumption = keyof typeof ASSUMPTIONS;
