import fc from "fast-check";

const AWKWARD = [
  ..."'\"`\\$\r\n\0{}[]^-/<!07 \t\x01\x7fé€😀😁\u2028\ufeff",
  ..."\ud83d \ude00 ${ </script> </SCRIPT <!-- <script> null eval( _ G".split(" "),
];
const ascii = fc.integer({ min: 0, max: 127 }).map((code) => String.fromCharCode(code));
const printable = fc.integer({ min: 33, max: 126 }).map((code) => String.fromCharCode(code));

const words = fc
  .constantFrom(printable, ascii, fc.oneof(printable, fc.constantFrom(...AWKWARD)), fc.constantFrom(..."ab"))
  .chain((unit) =>
    fc.array(fc.string({ unit, minLength: 1, maxLength: 9 }), { minLength: 1, maxLength: 50, size: "max" }),
  );

/** Takes away tokens: none, some, or all. */
const ballast = fc.oneof(
  { weight: 6, arbitrary: fc.constant("") },
  { weight: 2, arbitrary: fc.string({ unit: ascii, maxLength: 200, size: "max" }) },
  { weight: 1, arbitrary: fc.constant(String.fromCharCode(...Array(128).keys())) },
);

const indices = (maxLength: number) => fc.array(fc.nat(1000), { minLength: 1, maxLength, size: "max" });

/** Texts with nested repeats, made of the characters that trouble a packer. */
export const texts = fc
  .tuple(words, fc.array(indices(3), { maxLength: 20 }), indices(250), ballast)
  .map(([first, phrases, body, rest]) => {
    const pieces = [...first];
    const join = (picks: number[]) => picks.map((pick) => pieces[pick % pieces.length]).join("");
    for (const phrase of phrases) pieces.push(join(phrase).slice(0, 60));
    return join(body) + rest;
  });
