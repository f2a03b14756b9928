import type { Command } from "commander";
import { MOST_UNPACKED } from "../pack/limits.js";
import { InputError } from "../support/errors.js";
import { inputName, readInput } from "../support/files.js";
import { count } from "../support/words.js";
import { type Unpacked, unpack } from "../unpack/lazy.js";
import { openOutput } from "./output.js";

const LONGEST_SHOWN = 100;

/** An entry's own text in a message. Its control characters must not reach the terminal. */
function printable(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

function summary(size: number, { text, layers, notes }: Unpacked): string[] {
  if (layers.length === 0) return ["Not packed: this is the script as it stands.", ...notes];
  const around = layers.flatMap((layer) => layer.around).join("; ");
  const shown = around.length > LONGEST_SHOWN ? `${around.slice(0, LONGEST_SHOWN)}… (--json gives it all)` : around;
  return [
    `${count(size, "byte")} to ${count(Buffer.byteLength(text), "byte")}: ${layers.map(({ format }) => format).join(", ")}`,
    ...(around ? [`The entry also has this code, outside the text: ${shown}`] : []),
    ...notes,
  ];
}

async function run(file: string, { output, json }: { output?: string; json?: boolean }): Promise<void> {
  const write = output === undefined ? undefined : await openOutput(output, ".js", file);
  const entry = await readInput(file, MOST_UNPACKED);
  const result = await unpack(entry).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    const place = { file: inputName(file) };
    throw new InputError(...error.problems.map((problem) => ({ ...problem, place, cause: printable(problem.cause) })));
  });

  const onTerminal = !write && process.stdout.isTTY;
  write?.(result.text);
  if (json) return console.log(JSON.stringify({ status: 0, ...result }, null, 2));
  if (!write) process.stdout.write(onTerminal ? `${printable(result.text.replaceAll("\t", "  "))}\n` : result.text);
  for (const line of summary(entry.length, result)) console.error(printable(line));
}

export function addUnpackCommand(program: Command): void {
  program
    .command("unpack")
    .description("print the text inside a packed entry, without running it")
    .argument("<file>", "a script, a page or a zip, or - for standard input")
    .option("-o, --output <file>", "write here, instead of to standard output")
    .option("--json", "print the text and its layers as JSON")
    .action(run);
}
