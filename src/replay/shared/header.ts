/** A binary file has a control character within this many. */
const HEADER_LENGTH = 12;

/** Whether a page is also a deflate stream or a PNG. Its first bytes then show as stray text, which replay ignores. */
export function hasBinaryHeader(text: string): boolean {
  return [...text.slice(0, HEADER_LENGTH)].some((character) => character < "\t");
}
