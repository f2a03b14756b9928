import { fstatSync, statSync } from "node:fs";
import { unlessThrown } from "../support/unless-thrown.js";

type Write = (contents: Uint8Array | string) => void;

/** Whether the shell has redirected this very file to standard input. */
function isStandardInput(file: string): boolean {
  const named = unlessThrown(() => statSync(file, { bigint: true }));
  const input = unlessThrown(() => fstatSync(0, { bigint: true }));
  return !!input?.isFile() && named?.dev === input.dev && named.ino === input.ino;
}

/** Checks `-o` before any work is done, and gives a function that writes there. `input` is a file, or `-`. */
export async function openOutput(output: string, extension: string, input: string): Promise<Write> {
  const { guardOutput, writeOutput } = await import("../project/output.js");
  const file = input !== "-" ? input : isStandardInput(output) && output;
  guardOutput(output, extension, file ? [{ file, reason: "it is the input" }] : []);
  return (contents) => writeOutput(output, contents);
}
