/** What an entry may consent to beyond the default assumptions, with what each one promises. */
export const ASSUMPTIONS = {
  int32: "Numbers passed to Math.trunc are finite and lie within 32 bits",
  "positive-floor": "Numbers passed to Math.floor lie from 0 to 2^31",
  "guards-hold": "No check that would throw an uncaught error ever fails",
  webgl: "The browser gives a WebGL context whenever one is asked for",
} as const;

export type Assumption = keyof typeof ASSUMPTIONS;
