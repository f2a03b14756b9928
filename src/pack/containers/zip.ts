import type { Effort } from "../../support/effort.js";
import { InputError } from "../../support/errors.js";
import { crc32, utf8 } from "../../support/host.js";
import { unlessThrown } from "../../support/unless-thrown.js";
import { joined, latin1, littleEndian } from "../bytes.js";
import { expandsTooFar, MOST_UNPACKED } from "../limits.js";
import { deflate, inflate } from "./deflate.js";

const NAME = "index.html";
const [LOCAL, CENTRAL, END] = [0x04034b50, 0x02014b50, 0x06054b50];
const [LOCAL_BYTES, CENTRAL_BYTES, END_BYTES] = [30, 46, 22];
const [STORED, DEFLATED] = [0, 8];
const VERSION = 20;
const UTF8_NAME = 1 << 11;
/** 1 January 1980, the first day that the format can name. */
const DATE = 0x21;

/** What a zip adds to the deflate stream of each of its files. */
export function memberBytes(name: string): number {
  return LOCAL_BYTES + CENTRAL_BYTES + 2 * utf8(name).length;
}

/** What a zip adds to the deflate stream of its page. */
export const ZIP_BYTES = memberBytes(NAME) + END_BYTES;

/**
 * The smallest valid zip that holds some files, by their paths. Zip libraries cannot take zopfli's stream without
 * adding fields.
 */
export async function zipFiles(
  files: Iterable<readonly [name: string, contents: Uint8Array | string]>,
  effort: Effort,
): Promise<Uint8Array> {
  const locals: Uint8Array[] = [];
  const centrals: Uint8Array[] = [];
  let offset = 0;
  for (const [path, contents] of files) {
    const name = utf8(safeName(path));
    const bytes = typeof contents === "string" ? utf8(contents) : contents;
    const stream = await deflate(bytes, effort);
    const [method, data] = stream.length < bytes.length ? [DEFLATED, stream] : [STORED, bytes];

    // Both headers describe the file: version, flags, method, time, date, checksum, sizes, and the lengths of name and extras.
    const description = [
      ...littleEndian(2, VERSION, name.length > path.length ? UTF8_NAME : 0, method, 0, DATE),
      ...littleEndian(4, crc32(bytes), data.length, bytes.length),
      ...littleEndian(2, name.length, 0),
    ];
    locals.push(joined(littleEndian(4, LOCAL), description, name, data));
    // The zeros stand for no comment and no attributes.
    const start = [...littleEndian(4, CENTRAL), ...littleEndian(2, VERSION)];
    centrals.push(joined(start, description, new Uint8Array(10), littleEndian(4, offset), name));
    offset += LOCAL_BYTES + name.length + data.length;
  }
  const directory = joined(...centrals);
  const counts = littleEndian(2, centrals.length, centrals.length);
  const end = joined(littleEndian(4, END, 0), counts, littleEndian(4, directory.length, offset), [0, 0]);
  return joined(...locals, directory, end);
}

/** A zip that holds only a page, as `index.html`. */
export function zipPage(page: Uint8Array | string, effort: Effort): Promise<Uint8Array> {
  return zipFiles([[NAME, page]], effort);
}

export function isZip(file: Uint8Array): boolean {
  return file.length >= 4 && new DataView(file.buffer, file.byteOffset).getUint32(0, true) === LOCAL;
}

function damaged(reason: string): InputError {
  return new InputError({ cause: `The zip is damaged: ${reason}.` });
}

/** Throws an InputError for a name that would be unpacked outside the zip's folder. */
function safeName(name: string): string {
  if (!/^\/|^[a-z]:|(^|\/)\.\.(\/|$)|[\\\0]/i.test(name)) return name;
  throw new InputError({
    cause: `The name ${JSON.stringify(name)} leads outside the zip.`,
    fix: "Zip the files from the folder that holds index.html.",
  });
}

/** Each file's name, with where the central directory describes it and where its own header stands. */
function directoryOf(zip: Uint8Array, fields: DataView): Map<string, [entry: number, local: number]> {
  let end = zip.length - END_BYTES;
  while (end >= 0 && fields.getUint32(end, true) !== END) end--;
  if (end < 0) throw damaged("it has no directory");
  // Something may have been put before the zip, which its offsets do not count.
  const claimed = fields.getUint32(end + 16, true);
  const first = fields.getUint32(claimed, true) === CENTRAL ? claimed : end - fields.getUint32(end + 12, true);
  const entries = new Map<string, [number, number]>();
  for (let at = first; at < end && fields.getUint32(at, true) === CENTRAL; ) {
    const nameEnd = at + CENTRAL_BYTES + fields.getUint16(at + 28, true);
    const bytes = zip.subarray(at + CENTRAL_BYTES, nameEnd);
    // Many tools write UTF-8 without its flag, and some on Windows write backslashes.
    const written = unlessThrown(() => new TextDecoder("utf-8", { fatal: true }).decode(bytes)) ?? latin1(bytes);
    const name = written.replaceAll("\\", "/").replace(/^(\.\/)+/, "");
    if (name && !name.endsWith("/")) entries.set(name, [at, fields.getUint32(at + 42, true) + first - claimed]);
    at = nameEnd + fields.getUint16(at + 30, true) + fields.getUint16(at + 32, true);
  }
  return entries;
}

/** The files that `wants` picks. Zip libraries test no checksum, and trust the sizes that a zip claims. */
function extract(zip: Uint8Array, limit: number, wants: (name: string) => boolean): Map<string, Uint8Array> {
  const fields = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const files = new Map<string, Uint8Array>();
  let total = 0;
  try {
    for (const [name, [entry, local]] of directoryOf(zip, fields)) {
      if (!wants(name)) continue;
      const method = fields.getUint16(entry + 10, true);
      if (zip[entry + 8] & 1 || (method !== STORED && method !== DEFLATED)) {
        throw new InputError({
          cause: `The zip's ${name} is encrypted, or compressed by a method other than deflate.`,
        });
      }
      const start = local + LOCAL_BYTES + fields.getUint16(local + 26, true) + fields.getUint16(local + 28, true);
      const data = zip.subarray(start, start + fields.getUint32(entry + 20, true));
      const bytes = method === STORED ? data : inflate(data, limit);
      total += bytes.length;
      if (total > limit) throw expandsTooFar(limit);
      if (crc32(bytes) !== fields.getUint32(entry + 16, true)) throw damaged(`${name} fails its checksum`);
      files.set(safeName(name), bytes);
    }
  } catch (error) {
    throw error instanceof RangeError ? damaged("it points outside itself") : error;
  }
  return files;
}

/** The files of any zip, by their paths. Each is checked against its checksum, and together they stay within `limit` bytes. */
export function unzipFiles(zip: Uint8Array, limit = MOST_UNPACKED): Map<string, Uint8Array> {
  return extract(zip, limit, () => true);
}

/** The `index.html` at the top of any zip. */
export function unzipPage(zip: Uint8Array, limit = MOST_UNPACKED): Uint8Array {
  const page = extract(zip, limit, (name) => name === NAME).get(NAME);
  if (page) return page;
  throw new InputError({ cause: "The zip has no index.html at its top." });
}
