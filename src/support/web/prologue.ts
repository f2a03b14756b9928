/** A BOM and a doctype work only at the very start of a page. The BOM is matched byte by byte. */
const PROLOGUE = /^(?:\xef\xbb\xbf)?(?:\s|<!--.*?-->)*(?:<!doctype[^>]*>)?/is;

/** A page with some markup put first, as far as that changes neither its encoding nor its quirks mode. */
export function withFirst(markup: string, page: Uint8Array): Buffer {
  const bytes = Buffer.from(page);
  const at = PROLOGUE.exec(bytes.toString("latin1"))?.[0].length;
  return Buffer.concat([bytes.subarray(0, at), Buffer.from(markup), bytes.subarray(at)]);
}
