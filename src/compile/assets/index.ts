/** The files that go into an entry besides its code: style sheets, images, sounds and data. */
import { isAscii, isUtf8 } from "node:buffer";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { displayPath } from "../../support/files.js";
import { isPage } from "../source-kinds.js";
import { SourceMap } from "../source-map.js";
import { filesIn } from "./locate.js";
import { NamedFiles } from "./named.js";
import { flatSheet, type SheetOptions } from "./sheet.js";
import { shrink } from "./shrink.js";
import { AssetStore } from "./store.js";
import { useOf } from "./strings.js";

export { isOutsideUrl } from "./locate.js";

export class Assets extends AssetStore {
  /** The minified CSS of side-effect imports, in order. */
  readonly styles: string[] = [];
  private readonly named = new NamedFiles(this);

  /** A style sheet from `fromFile`, minified, with its imports and the files that it names taken in. */
  sheet(css: string, fromFile: string, options: SheetOptions = {}): Promise<string> {
    return flatSheet(css, fromFile, this, options);
  }

  /** Takes in the files that the strings of some code name, and gives the code with the URLs that it needs in the entry. */
  async takeNamed<Code extends SourceMap | string>(code: Code): Promise<Code> {
    const map =
      typeof code === "string" ? new SourceMap(code, () => ({ files: [], segments: [] })) : (code as SourceMap);
    const taken = await this.named.takeFromCode(map);
    return (typeof code === "string" ? taken.code : taken) as Code;
  }

  /** Call this last. It takes in the listed files, and completes `members`, `originals` and `warnings`. */
  async finish(): Promise<void> {
    for (const file of this.listed.keys()) {
      const isTaken = this.hasMembers
        ? [...this.kept.values()].some((kept) => kept.file === file)
        : this.inputs.has(file);
      if (!isTaken) this.keep(file);
    }
    for (const name of this.options.keepsAll ? filesIn(this.site.folder) : []) {
      const file = realpathSync(join(this.site.folder, name));
      if (file !== this.page && !this.inputs.has(file)) this.keep(this.admitted(file, name), { name });
    }
    for (const [name, file] of this.taken) this.named.takeFromFile(file, name, this.read(file));
    for (const [name, { file, uses }] of this.kept) {
      const original = this.read(file);
      const [use, other] = new Set([...uses].map((one) => one ?? useOf(file, this.named.readsBytes)));
      this.addMember(name, withMark(name, await shrink(file, original, other ? "unknown" : use)), original);
    }
    this.named.warnOfLeftOut();
    this.warnOfPublicFiles();
  }

  /** Vite copies all of `public/`, so its users may expect a file there to be in the entry. */
  private warnOfPublicFiles(): void {
    const folder = join(this.site.folder, "public");
    const all = isPage(this.page) ? filesIn(folder) : [];
    const left = all.filter((name) => !this.inputs.has(realpathSync(join(folder, name))));
    if (left.length > 0) this.warnLeftOut("since nothing names them", left, { file: displayPath(folder) });
  }
}

/** A script or a sheet is read in its page's encoding, which the entry may not state, unless it starts with a BOM. */
function withMark(name: string, bytes: Buffer): Buffer {
  const needsMark = /\.(js|css)$/i.test(name) && isUtf8(bytes) && !isAscii(bytes);
  return needsMark ? Buffer.from(bytes.toString().replace(/^\uFEFF?/, "\uFEFF")) : bytes;
}
