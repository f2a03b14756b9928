import type { Command } from "commander";
import { isPage, isZipFile } from "../compile/source-kinds.js";
import type { PackResult, PackSettings } from "../project/pack.js";
import { budgetFailures, describeStartup } from "../project/results.js";
import { EFFORTS } from "../support/effort.js";
import { InputError } from "../support/errors.js";
import { decodeText, displayPath, inputName, readInput } from "../support/files.js";
import { count } from "../support/words.js";
import { TARGET_NAMES } from "../targets/names.js";
import { isDeflated } from "../targets/target.js";
import { addPackingOptions, wholeNumber } from "./options.js";
import { openOutput } from "./output.js";
import { addRegpackFlags, readRegpackFlags } from "./regpack-flags.js";
import { printFaults } from "./run-entries.js";
import { withProgress } from "./terminal/progress.js";

type Options = PackSettings & { output?: string; json?: boolean } & Record<string, string | boolean | undefined>;

/** Line ends that the author may not know are being packed. */
function lineEndNotes(text: string): string[] {
  if (text.includes("\r\n")) return ["The text has CRLF line ends, which are kept. With LF it packs smaller."];
  return text.endsWith("\n") ? ["The text ends with a line break, which is kept."] : [];
}

/** Warns when `-o game.zip` would not be a zip: only `--target` chooses the format. */
function nameNotes(output = "", extension: string): string[] {
  const named = /\.(?:html|zip)$/i.exec(output)?.[0].toLowerCase();
  if (!named || named === extension) return [];
  const target = named === ".zip" ? "js13k" : "html";
  return [`Warning: ${output} is written as a ${extension} file. For a ${named} file, add --target ${target}.`];
}

function summary(bytes: number, { size, unit, packer, format }: PackResult): string {
  const ways = [...(packer === "none" ? [] : [packer]), ...(format ? [format] : [])];
  return `${count(bytes, "byte")} to ${count(size, unit)}: ${ways.join(", ") || "not packed"}`;
}

interface Task {
  extension: string;
  /** The size of what is packed. */
  bytes: number;
  notes: string[];
  run(settings: PackSettings): Promise<PackResult>;
}

/** A script is packed as it is. A page or a zip has its scripts packed again. */
async function taskFor(file: string, settings: PackSettings): Promise<Task> {
  const { MOST_BYTES } = await import("../pack/index.js");
  const { isZip } = await import("../pack/containers/zip.js");
  const input = await readInput(file, MOST_BYTES);
  if (isZipFile(file) && !isZip(input))
    throw new InputError({ place: { file: inputName(file) }, cause: "This is not a zip." });
  if (isZip(input) || isPage(file)) {
    const { repack, repackTarget } = await import("../project/repack.js");
    const { extension } = repackTarget(input, settings);
    return { extension, bytes: input.length, notes: [], run: (given) => repack(input, given) };
  }
  const { pack, targetOf } = await import("../project/pack.js");
  const text = decodeText(input, file);
  const { extension } = targetOf(settings);
  return { extension, bytes: Buffer.byteLength(text), notes: lineEndNotes(text), run: (given) => pack(text, given) };
}

async function run(file: string, options: Options): Promise<void> {
  const { output, json, target, html, budget, packer, effort, seed, startup } = options;
  const { reserved, notes } = readRegpackFlags(options);
  const settings = {
    target,
    html,
    budget,
    packer,
    effort,
    seed,
    startup,
    reserved: [...reserved, ...(options.reserved ?? [])],
  };
  const task = await taskFor(file, settings);
  const { extension } = task;
  const write = output === undefined ? undefined : await openOutput(output, extension, file);

  const result = await withProgress((show) =>
    task.run({ ...settings, onProgress: (stage, fraction) => show({ entry: inputName(file), stage, fraction }) }),
  );
  const { bytes, ...facts } = result;
  const label = output === undefined ? "The entry" : displayPath(output);
  const failures = budgetFailures(label, result.size, result.unit, result.budget);
  if (write) write(bytes);
  else if (isDeflated(result) && (json || process.stdout.isTTY)) {
    throw new InputError({ cause: "This entry is binary.", fix: `Write it to a file, as in: -o entry${extension}` });
  } else if (!json) process.stdout.write(bytes);

  process.exitCode = failures.length > 0 ? 1 : 0;
  if (json) console.log(JSON.stringify({ status: process.exitCode, ...facts, failures }, null, 2));
  else console.error(`${output === undefined && process.stdout.isTTY ? "\n" : ""}${summary(task.bytes, result)}`);
  for (const note of [
    ...(json ? [] : describeStartup(result)),
    ...notes,
    ...task.notes,
    ...nameNotes(output, extension),
  ])
    console.error(note);
  printFaults({ warnings: result.warning ? [result.warning] : [], failures });
}

export function addPackCommand(program: Command): void {
  const command = program
    .command("pack")
    .description("pack a script, or those of a page or zip, without editing it; takes RegPack's flags too")
    .argument("<file>", "a script, a finished page or zip, or - for standard input")
    .option("-o, --output <file>", "write here, instead of to standard output")
    .option("--target <name>", `${TARGET_NAMES.join(", ")} (default: script, or html with --html)`);
  addPackingOptions(command)
    .option("--effort <effort>", `${EFFORTS.join(", ")} (default: normal)`)
    .option("--seed <number>", "the search's seed (default: 1)", wholeNumber)
    .option("--reserved <names>", "globals that the decoder must leave alone, such as a,b,c", (names) =>
      names.split(","),
    )
    .option("--json", "print the script and its size as JSON")
    .action(run);
  addRegpackFlags(command);
}
