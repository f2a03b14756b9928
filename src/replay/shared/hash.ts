/** Something observed: a hash to compare, and the text to show if it differs. */
export interface Token {
  readonly hash: number;
  readonly text: string;
}

export const EMPTY_HASH = 0x2545f491;

const STEPS_PER_PIXEL = 1000;
/** Not one half: decimal constants often land exactly on a half, where the last bit of a float would decide. */
export const ROUNDING_OFFSET = 0.4871239;

export function mix(hash: number, integer: number): number {
  const product = Math.imul(hash ^ integer, 0x9e3779b1);
  return ((product ^ (product >>> 15)) + 0x7ed55d16) | 0;
}

/** A length as a whole number of thousandths of a pixel. */
export function quantize(length: number): number {
  return Math.floor(length * STEPS_PER_PIXEL + ROUNDING_OFFSET);
}

export function mixLengths(hash: number, lengths: readonly number[]): number {
  let mixed = hash;
  for (const length of lengths) mixed = mix(mixed, quantize(length));
  return mixed;
}

export function showLengths(lengths: readonly number[]): string {
  return lengths.map((length) => quantize(length) / STEPS_PER_PIXEL).join(",");
}

/** For numbers that are not pixels, where a small one can matter as much as a large one. */
export function showNumber(value: number): string {
  return String(Number(value.toPrecision(6)));
}

export function showHash(hash: number): string {
  return `#${(hash >>> 0).toString(16).padStart(8, "0")}`;
}

export function mixText(hash: number, text: string): number {
  let mixed = mix(hash, text.length);
  for (let index = 0; index < text.length; index++) mixed = mix(mixed, text.charCodeAt(index));
  return mixed;
}

export function hashBytes({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
  const view = new DataView(buffer, byteOffset, byteLength);
  let hash = mix(EMPTY_HASH, byteLength);
  let offset = 0;
  for (; offset + 4 <= byteLength; offset += 4) hash = mix(hash, view.getInt32(offset, true));
  for (; offset < byteLength; offset++) hash = mix(hash, view.getUint8(offset));
  return hash;
}

export function showBytes(bytes: ArrayBufferView): string {
  return `${bytes.byteLength} bytes ${showHash(hashBytes(bytes))}`;
}

export function token(text: string): Token {
  return { hash: mixText(EMPTY_HASH, text), text };
}
