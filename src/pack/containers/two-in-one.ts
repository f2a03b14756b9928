import { literal } from "../literal.js";

/** `escape` spells the string in hexadecimal, a replacement regroups the digits, and `unescape` reads them as text. */
type Decoder = readonly [pattern: RegExp, replacement: string];

/** `%uD961%uDC62` → `%61%62`. The second is longer, and leaves the program's own astral characters alone. */
const PAIR_DECODERS: readonly Decoder[] = [
  [/uD./g, ""],
  [/uD9(...)u../g, "$1"],
];

/** `%u0612%u0663` → `%61%62%63`. */
const TRIPLE_DECODER: Decoder = [/u0(..)(.)...(.)/g, "$1%$3$2%"];

function scriptFor(packed: string, [pattern, replacement]: Decoder, text: string): string | undefined {
  if (unescape(escape(packed).replace(pattern, replacement)) !== text) return undefined;
  return `eval(unescape(escape${literal(packed, "`")}.replace(${pattern},'${replacement}')))`;
}

/**
 * Two characters up to U+00FF in each code point, for a limit that counts code points. The decoder takes 43, assigns no
 * variable, and evaluates the text in the scope where it stands. The result may be longer than the text.
 */
export function twoInOne(text: string): string | undefined {
  // These code points are unassigned, so Unicode normalisation leaves them alone.
  const packed = text.replace(/[\0-\xff]{2}/g, (pair) =>
    String.fromCharCode(0xd900 | pair.charCodeAt(0), 0xdc00 | pair.charCodeAt(1)),
  );
  return PAIR_DECODERS.map((decoder) => scriptFor(packed, decoder, text)).find(Boolean);
}

/**
 * Three ASCII characters in two below U+0800, each of which weighs 1 in a tweet. The decoder takes 63.
 * A tweet is normalised, so a triple that normalisation would change is left as it is.
 */
export function threeInTwo(text: string): string | undefined {
  let packed = "";
  for (let at = 0; at < text.length; ) {
    const triple = text.slice(at, at + 3);
    const [a, b, c] = [0, 1, 2].map((index) => triple.charCodeAt(index));
    const pair = String.fromCharCode((a << 4) | (b & 15), ((b >> 4) << 8) | c);
    const tail = literal(packed.slice(-16) + pair, "`");
    const fits = /^[ -~]{2}[\0-\xff]$/.test(triple) && tail.normalize() === tail;
    packed += fits ? pair : text[at];
    at += fits ? 3 : 1;
  }
  const script = scriptFor(packed, TRIPLE_DECODER, text);
  return script?.normalize() === script ? script : undefined;
}
