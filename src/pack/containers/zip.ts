import type { Effort } from "../../support/effort.js";
import { InputError } from "../../support/errors.js";
import { crc32, utf8 } from "../../support/host.js";
import { joined, latin1, littleEndian } from "../bytes.js";
import { expandsTooFar, MOST_UNPACKED } from "../limits.js";
import { deflate, inflate } from "./deflate.js";

const NAME = "index.html";
const [LOCAL, CENTRAL, END] = [0x04034b50, 0x02014b50, 0x06054b50];
const [LOCAL_BYTES, CENTRAL_BYTES, END_BYTES] = [30, 46, 22];
const [STORED, DEFLATED] = [0, 8];
const VERSION = 20;
/** 1 January 1980, the first day that the format can name. */
const DATE = 0x21;

/** What a zip adds to its one file's deflate stream. */
export const ZIP_BYTES = LOCAL_BYTES + CENTRAL_BYTES + END_BYTES + 2 * NAME.length;

/** The smallest valid zip that holds a page as `index.html`. Zip libraries cannot take zopfli's stream without adding fields. */
export async function zipPage(page: Uint8Array | string, effort: Effort): Promise<Uint8Array> {
  const bytes = typeof page === "string" ? utf8(page) : page;
  const stream = await deflate(bytes, effort);
  const [method, data] = stream.length < bytes.length ? [DEFLATED, stream] : [STORED, bytes];

  // Both headers describe the file: version, flags, method, time, date, checksum, sizes, and the lengths of name and extras.
  const description = [
    ...littleEndian(2, VERSION, 0, method, 0, DATE),
    ...littleEndian(4, crc32(bytes), data.length, bytes.length),
    ...littleEndian(2, NAME.length, 0),
  ];
  const local = joined(littleEndian(4, LOCAL), description, utf8(NAME), data);
  // The zeros stand for no comment, no attributes, and a file that starts the zip.
  const central = joined(
    littleEndian(4, CENTRAL),
    littleEndian(2, VERSION),
    description,
    new Uint8Array(14),
    utf8(NAME),
  );
  const end = joined(
    littleEndian(4, END, 0),
    littleEndian(2, 1, 1),
    littleEndian(4, central.length, local.length),
    [0, 0],
  );
  return joined(local, central, end);
}

export function isZip(file: Uint8Array): boolean {
  return file.length >= 4 && new DataView(file.buffer, file.byteOffset).getUint32(0, true) === LOCAL;
}

function damaged(reason: string): InputError {
  return new InputError({ cause: `The zip is damaged: ${reason}.` });
}

/** Where the central directory describes `index.html`. */
function findEntry(zip: Uint8Array, fields: DataView): number {
  let end = zip.length - END_BYTES;
  while (end >= 0 && fields.getUint32(end, true) !== END) end--;
  if (end < 0) throw damaged("it has no directory");
  for (let at = fields.getUint32(end + 16, true); at < end && fields.getUint32(at, true) === CENTRAL; ) {
    const nameEnd = at + CENTRAL_BYTES + fields.getUint16(at + 28, true);
    if (latin1(zip.subarray(at + CENTRAL_BYTES, nameEnd)) === NAME) return at;
    at = nameEnd + fields.getUint16(at + 30, true) + fields.getUint16(at + 32, true);
  }
  throw new InputError({ cause: "The zip has no index.html at its top." });
}

/** The `index.html` at the top of any zip. It is checked against its checksum, and never inflated past `limit` bytes. */
export function unzipPage(zip: Uint8Array, limit = MOST_UNPACKED): Uint8Array {
  const fields = new DataView(zip.buffer, zip.byteOffset, zip.length);
  try {
    const entry = findEntry(zip, fields);
    const method = fields.getUint16(entry + 10, true);
    if (zip[entry + 8] & 1 || (method !== STORED && method !== DEFLATED)) {
      throw new InputError({
        cause: "The zip's index.html is encrypted, or compressed by a method other than deflate.",
      });
    }
    const local = fields.getUint32(entry + 42, true);
    const start = local + LOCAL_BYTES + fields.getUint16(local + 26, true) + fields.getUint16(local + 28, true);
    const data = zip.subarray(start, start + fields.getUint32(entry + 20, true));
    const page = method === STORED ? data : inflate(data, limit);
    if (page.length > limit) throw expandsTooFar(limit);
    if (crc32(page) !== fields.getUint32(entry + 16, true)) throw damaged("index.html fails its checksum");
    return page;
  } catch (error) {
    throw error instanceof RangeError ? damaged("it points outside itself") : error;
  }
}
