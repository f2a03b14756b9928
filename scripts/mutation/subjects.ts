import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";
import { compile } from "../../src/compile/index.js";
import { inlineSafe } from "../../src/compile/inline.js";
import { type Entry, loadConfig } from "../../src/project/config.js";
import { type Page, parseReplay, type Replay } from "../../src/replay/index.js";
import type { Program } from "../../src/replay/verdict.js";
import { readText } from "../../src/support/files.js";
import { wrap } from "../../src/targets/markup.js";
import { MARKUP } from "../samples.js";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** The two games, and then the samples. */
export const ENTRIES: Entry[] = [
  ...loadConfig(ROOT),
  ...Object.entries(MARKUP).map(([name, { html }]) => {
    const source = join(ROOT, "test/samples", name, "main.ts");
    return { name, source, html, replays: globSync("replays/*.json", { cwd: dirname(source), absolute: true }).sort() };
  }),
];

/** A program to try changes on. */
export interface Subject {
  entry: Entry;
  /** Its plain build. */
  page: Page & { program: Program };
  /** Its committed replays. */
  replays: Replay[];
}

export function pageOf({ html = "" }: Entry, label: string, code: string): Page {
  return { label, bytes: Buffer.from(wrap(html, inlineSafe(code))) };
}

export async function openSubject(entry: Entry): Promise<Subject> {
  const { plain: program } = (await compile(entry.source, { typeCheck: false })).maps;
  const replays = entry.replays.map((file) => parseReplay(readText(file), file));
  return { entry, page: { ...pageOf(entry, entry.name, program.code), program }, replays };
}
