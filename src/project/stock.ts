/** What the usual tools make of a program, as a yardstick. Their script is measured, never run or written. */
import { realpathSync } from "node:fs";
import { minify_sync as minify } from "terser";
import type { Compiled } from "../compile/compiled.js";
import { bundle } from "../compile/link.js";
import { sizeOf } from "../pack/index.js";
import { regpackCandidates } from "../pack/regpack.js";
import { roundTrips } from "../pack/round-trip.js";
import { unlessRefused } from "../support/errors.js";

export interface StockSizes {
  terser: number;
  /** RegPack's best, or terser's size if that is less. Absent if the script is too long for RegPack. */
  regpack?: number;
}

/** esbuild, then terser with toplevel, unsafe and mangled properties, then RegPack at its best weights. */
export async function stockSizes(source: string, { linked, isModule, site }: Compiled): Promise<StockSizes> {
  // What only golf can link, such as a page, is given as golf linked it.
  const bundled = isModule && !site ? (await bundle({ file: realpathSync(source) }, true)).code : linked;
  const { code = "" } = minify(bundled, {
    ecma: 2020,
    toplevel: true,
    compress: {
      passes: 3,
      unsafe: true,
      unsafe_arrows: true,
      unsafe_math: true,
      unsafe_methods: true,
      pure_getters: true,
      booleans_as_integers: true,
    },
    mangle: { properties: true },
  });
  const terser = sizeOf(code);
  const candidates = unlessRefused(() => regpackCandidates(code, { text: "_", token: "G" }));
  if (!candidates) return { terser };
  const packed = candidates.find((script) => roundTrips(script, code));
  return { terser, regpack: Math.min(terser, sizeOf(packed ?? code)) };
}
