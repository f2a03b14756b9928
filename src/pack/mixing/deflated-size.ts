import { deflatedSize } from "../containers/deflate.js";

/**
 * About what zopfli makes of a votes or odds script. It can give the digits and the decoder after them a block each,
 * with its own codes, which a quick deflate never does.
 */
export function deflatedScriptSize(script: string): number {
  const end = script.lastIndexOf("`");
  return Math.min(deflatedSize(script), deflatedSize(script.slice(0, end)) + deflatedSize(script.slice(end)));
}
