import { crc32 } from "node:zlib";
import type { Effort } from "../../support/effort.js";
import { InputError } from "../../support/errors.js";
import { expandsTooFar, MOST_UNPACKED } from "../limits.js";
import { deflate, inflate } from "./deflate.js";

const NAME = Buffer.from("index.html");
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
  const bytes = Buffer.from(page);
  const stream = await deflate(bytes, effort);
  const [method, data] = stream.length < bytes.length ? [DEFLATED, stream] : [STORED, bytes];

  const local = Buffer.alloc(LOCAL_BYTES);
  local.writeUInt32LE(LOCAL, 0);
  local.writeUInt16LE(VERSION, 4);
  local.writeUInt16LE(method, 8);
  local.writeUInt16LE(DATE, 12);
  local.writeUInt32LE(crc32(bytes), 14);
  local.writeUInt32LE(data.length, 18);
  local.writeUInt32LE(bytes.length, 22);
  local.writeUInt16LE(NAME.length, 26);

  const central = Buffer.alloc(CENTRAL_BYTES);
  central.writeUInt32LE(CENTRAL, 0);
  central.writeUInt16LE(VERSION, 4);
  local.copy(central, 6, 4);

  const end = Buffer.alloc(END_BYTES);
  end.writeUInt32LE(END, 0);
  end.writeUInt16LE(1, 8);
  end.writeUInt16LE(1, 10);
  end.writeUInt32LE(CENTRAL_BYTES + NAME.length, 12);
  end.writeUInt32LE(LOCAL_BYTES + NAME.length + data.length, 16);
  return Buffer.concat([local, NAME, data, central, NAME, end]);
}

export function isZip(file: Uint8Array): boolean {
  return file.length >= 4 && new DataView(file.buffer, file.byteOffset).getUint32(0, true) === LOCAL;
}

function damaged(reason: string): InputError {
  return new InputError({ cause: `The zip is damaged: ${reason}.` });
}

/** Where the central directory describes `index.html`. */
function findEntry(zip: Buffer): number {
  const end = zip.lastIndexOf("PK\x05\x06", -END_BYTES, "latin1");
  if (end < 0) throw damaged("it has no directory");
  for (let at = zip.readUInt32LE(end + 16); at < end && zip.readUInt32LE(at) === CENTRAL; ) {
    const nameEnd = at + CENTRAL_BYTES + zip.readUInt16LE(at + 28);
    if (zip.subarray(at + CENTRAL_BYTES, nameEnd).equals(NAME)) return at;
    at = nameEnd + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
  }
  throw new InputError({ cause: "The zip has no index.html at its top." });
}

/** The `index.html` at the top of any zip. It is checked against its checksum, and never inflated past `limit` bytes. */
export function unzipPage(file: Uint8Array, limit = MOST_UNPACKED): Buffer {
  const zip = Buffer.from(file);
  try {
    const entry = findEntry(zip);
    const method = zip.readUInt16LE(entry + 10);
    if (zip[entry + 8] & 1 || (method !== STORED && method !== DEFLATED)) {
      throw new InputError({
        cause: "The zip's index.html is encrypted, or compressed by a method other than deflate.",
      });
    }
    const local = zip.readUInt32LE(entry + 42);
    const start = local + LOCAL_BYTES + zip.readUInt16LE(local + 26) + zip.readUInt16LE(local + 28);
    const data = zip.subarray(start, start + zip.readUInt32LE(entry + 20));
    const page = method === STORED ? data : inflate(data, limit);
    if (page.length > limit) throw expandsTooFar(limit);
    if (crc32(page) !== zip.readUInt32LE(entry + 16)) throw damaged("index.html fails its checksum");
    return page;
  } catch (error) {
    throw error instanceof RangeError ? damaged("it points outside itself") : error;
  }
}
