import type { Assets } from "./assets/index.js";
import type { Marks } from "./marks/index.js";

export interface LinkOptions {
  /** Takes in the files other than code that the program imports. */
  assets?: Assets;
  /** Names, such as `DEBUG` or `process.env.LEVEL`, and what to put in their place. A string is code. */
  define?: Readonly<Record<string, unknown>>;
  marks?: Marks;
}
