/** What the usual tools make of a program, as a yardstick. Their script is measured, never run or written. */
import { minify_sync as minify } from "terser";
import type { Compiled } from "../compile/compiled.js";
import { InputError } from "../errors.js";
import { sizeOf } from "../pack/index.js";
import { regpackCandidates } from "../pack/regpack.js";
import { roundTrips } from "../pack/round-trip.js";

export interface StockSizes {
  terser: number;
  /** RegPack's best, or terser's size if that is less. Absent if the script is too long for RegPack. */
  regpack?: number;
}

/** esbuild, then terser with toplevel, unsafe and mangled properties, then RegPack at its best weights. */
export function stockSizes({ linked }: Compiled): StockSizes {
  const { code = "" } = minify(linked, {
    ecma: 2020,
    toplevel: true,
    compress: { passes: 3, unsafe: true },
    mangle: { properties: true },
  });
  const terser = sizeOf(code);
  try {
    const packed = regpackCandidates(code, { text: "_", token: "G" }).find((script) => roundTrips(script, code));
    return { terser, regpack: Math.min(terser, sizeOf(packed ?? code)) };
  } catch (error) {
    if (error instanceof InputError) return { terser };
    throw error;
  }
}
