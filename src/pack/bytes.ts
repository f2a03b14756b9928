import { utf8Length } from "../support/host.js";

export const LONE_SURROGATE = /[\ud800-\udfff]/gu;

/** UTF-8, except that a lone surrogate is encoded like any other code point instead of being replaced. */
export function encode(text: string): Uint8Array {
  if (text.search(LONE_SURROGATE) < 0) return new TextEncoder().encode(text);
  const bytes = new Uint8Array(utf8Length(text));
  let length = 0;
  for (const character of text) {
    const point = character.codePointAt(0) as number;
    const following = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
    bytes[length++] = following ? (0xff80 >> following) | (point >> (6 * following)) : point;
    for (let shift = 6 * following - 6; shift >= 0; shift -= 6) bytes[length++] = 0x80 | ((point >> shift) & 63);
  }
  return bytes;
}

/** The most arguments passed in one call. */
const CHUNK = 4096;

/** The inverse of `encode`. */
export function decode(bytes: ArrayLike<number>, start = 0, end = bytes.length): string {
  const points: number[] = [];
  let text = "";
  for (let at = start; at < end; ) {
    const first = bytes[at++];
    let following = first < 0x80 ? 0 : first < 0xe0 ? 1 : first < 0xf0 ? 2 : 3;
    let point = following ? first & (63 >> following) : first;
    while (following--) point = (point << 6) | (bytes[at++] & 63);
    if (points.push(point) === CHUNK) text += String.fromCodePoint(...points.splice(0));
  }
  return text + String.fromCodePoint(...points);
}

/** One character for each byte. */
export function latin1(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += CHUNK) text += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return text;
}

/** The bytes of some fields of a binary header, each `width` bytes wide. */
export function littleEndian(width: 2 | 4, ...fields: number[]): number[] {
  return fields.flatMap((field) => Array.from({ length: width }, (_, byte) => (field >>> (8 * byte)) & 0xff));
}

export function joined(...parts: Iterable<number>[]): Uint8Array {
  return Uint8Array.from(parts.flatMap((part) => [...part]));
}

export function isContinuation(byte: number): boolean {
  return (byte & 0xc0) === 0x80;
}

/** The size of a script, with `nonAsciiCost` added once if it is not plain ASCII. */
export function sizeOf(script: string, nonAsciiCost = 0): number {
  const bytes = utf8Length(script);
  return bytes > script.length ? bytes + nonAsciiCost : bytes;
}

/** The first of the shortest. */
export function shortest(scripts: readonly string[]): string {
  return scripts.reduce((best, script) => (sizeOf(script) < sizeOf(best) ? script : best));
}
