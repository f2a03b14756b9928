import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { V8_FLAGS } from "./src/support/v8-flags.js";

/** The files that build whole programs or run a fuzzer. They are short, and take the longest. */
const SLOW = /\/test\/(samples|cli|project|games|fuzz|browser\/(fuzz|verify|manual))\b/;

/** Vitest starts with the largest files, which would leave a slow one running alone at the end. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (SLOW.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

const common = {
  testTimeout: 180_000,
  hookTimeout: 180_000,
  // A worker keeps its modules from one file to the next, so TypeScript and jsdom are loaded and warmed up only once.
  // Tests must therefore leave globals as they found them, and use neither `vi.mock` nor `vi.resetModules`.
  isolate: false,
  execArgv: V8_FLAGS,
  setupFiles: ["test/warm-runners.ts"],
  server: { deps: { external: [/\/dist\/.*\.js$/] } },
};

/**
 * With `--mode built`, a test that imports from `src/` gets `dist/`, which Node runs itself. Vitest's own modules reach
 * every import through a getter, which is slower. The npm scripts build first, and use this.
 * A path that ends in `.ts` still gets the source.
 */
const BUILT = [
  {
    find: /^(?:\.\.\/)+src\/(.*?)(?:\.js)?(?<!\.ts)$/,
    replacement: `${fileURLToPath(new URL("dist/", import.meta.url))}$1.js`,
  },
];

/** Unit tests run as on a machine that has no browser. */
const NO_BROWSER = { GOLF_CHROMIUM: "none" };

export default defineConfig(({ mode }) => {
  const resolve = { alias: mode === "built" ? BUILT : [] };
  return {
    test: {
      // The default leaves a core idle, which on two cores is half of them.
      maxWorkers: "100%",
      sequence: { sequencer: SlowFirst },
      projects: [
        {
          resolve,
          test: {
            name: "unit",
            include: ["test/**/*.test.ts"],
            exclude: ["test/browser/**"],
            env: NO_BROWSER,
            ...common,
          },
        },
        { resolve, test: { name: "browser", include: ["test/browser/**/*.test.ts"], ...common } },
      ],
    },
  };
});
