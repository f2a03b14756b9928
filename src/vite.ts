/** `golf/vite`: builds an entry from Vite's output, for a project that needs Vite's plugins. */
import { resolve } from "node:path";
import type { Plugin, ResolvedConfig } from "vite";
import { formatBuild } from "./cli/terminal/entries.js";
import { build } from "./project/build.js";
import type { BuildOptions } from "./project/options.js";

/** The library's options for a build. The target is js13k by default. */
export type GolfViteOptions = Omit<BuildOptions, "entries">;

export default function golf(options: GolfViteOptions = {}): Plugin {
  let config: ResolvedConfig;
  let isWritten = false;
  return {
    name: "golf",
    apply: "build",
    // Where the project does not say otherwise, Vite leaves minifying and inlining to golf, and adds no loader of its own.
    config: ({
      base = "./",
      build: { minify = false, assetsInlineLimit = 0, modulePreload = false, cssCodeSplit = false } = {},
    }) => ({
      base,
      build: { minify, assetsInlineLimit, modulePreload, cssCodeSplit },
    }),
    configResolved: (resolved) => {
      config = resolved;
    },
    writeBundle: () => {
      isWritten = true;
    },
    // Last of all, since other plugins may still change the output folder. Vite also calls this after a failed build.
    closeBundle: {
      order: "post",
      sequential: true,
      async handler() {
        if (!isWritten) return;
        isWritten = false;
        const entries = [resolve(config.root, config.build.outDir)];
        const results = await build({ target: "js13k", cwd: config.root, ...options, entries });
        for (const result of results) {
          config.logger.info(formatBuild(result));
          for (const warning of result.warnings) this.warn(warning);
          if (result.failures.length > 0) this.error(result.failures.map(({ message }) => message).join("\n"));
        }
      },
    },
  };
}
