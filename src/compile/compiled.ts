import type { Files, Surroundings } from "../targets/target.js";
import type { Mark } from "./marks/mark.js";

/** A script of the reference. */
export interface WrittenScript {
  code: string;
  /** Its name among the `originals`, unless it stands in the page. */
  file?: string;
  /** It stands there as `inlineSafe` gives it. */
  isQuoted?: boolean;
}

/** What comes with a program: its page, its styles and its files. */
export interface Site extends Surroundings {
  /** Present if the source is a page. */
  page?: {
    /** What precedes the program, minified. The program itself writes any markup that follows it. */
    markup: string;
    /** The reference for replay: the author's own page. */
    reference: Uint8Array;
    /** What holds the script's place in the tree, if the page could notice that it has moved. */
    placeholder: string;
    /** The program is more than one of the page's scripts, or writes some of its markup. */
    isJoined: boolean;
    /** The reference as text, and the program's scripts in it, in the order that they run. Absent if any is packed. */
    written?: { text: string; scripts: WrittenScript[] };
  };
  /** The markup that was given for a program with no page, with the URLs that its files have in the entry. */
  markup?: string;
  /** A `<style>` of the sheets that a program with no page imports. */
  styles?: string;
  /** The author's own files, to serve beside the reference. */
  originals: Files;
}

export interface Compiled {
  /** The reference for replay: what `tsc` emits, with its modules linked. A classic script. */
  plain: string;
  /** The input of the passes: the linked program as top-level statements, with no imports, exports or wrapper. */
  linked: string;
  /** Whether `linked` has the semantics of a module (strict, private top level) or of a sloppy classic script. */
  isModule: boolean;
  /** Absent if the program is only code. */
  site?: Site;
  /** The constants that may vary, if there are any. */
  marks?: Mark[];
}
