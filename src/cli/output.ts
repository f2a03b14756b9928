import { fstatSync, statSync } from "node:fs";

type Write = (contents: Uint8Array | string) => void;

/** Whether the shell has redirected this very file to standard input. */
function isStandardInput(file: string): boolean {
  try {
    const [named, input] = [statSync(file, { bigint: true }), fstatSync(0, { bigint: true })];
    return input.isFile() && named.dev === input.dev && named.ino === input.ino;
  } catch {
    return false;
  }
}

/** Checks `-o` before any work is done, and gives a function that writes there. `input` is a file, or `-`. */
export async function openOutput(output: string, extension: string, input: string): Promise<Write> {
  const { guardOutput, writeOutput } = await import("../project/output.js");
  const file = input !== "-" ? input : isStandardInput(output) && output;
  guardOutput(output, extension, file ? [{ file, reason: "it is the input" }] : []);
  return (contents) => writeOutput(output, contents);
}
