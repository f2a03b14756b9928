import { build } from "esbuild";
import { distFile } from "../dist.js";

/**
 * One classic script that runs a compiled module in a browser, with all that it imports. `module` is its path in
 * `dist`. esbuild escapes `</script`, so the text may stand inside a script element.
 */
export async function bundleClient(module: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [distFile(module)],
    bundle: true,
    format: "iife",
    platform: "browser",
    minify: true,
    legalComments: "none",
    logLevel: "silent",
    write: false,
  });
  return outputFiles[0].text;
}
