import { existsSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import { isCode } from "../compile/source-kinds.js";
import { TEXT_IMPORT, URL_IMPORT } from "../compile/text-imports.js";
import type { Entry } from "../project/config.js";
import { CONFIG_FILE, OUTPUT_FOLDER } from "../project/layout.js";
import { InputError } from "../support/errors.js";

/** Editors save in several writes, and chokidar drops a file's further changes for 50 ms, so this must be longer. */
const QUIET_MILLISECONDS = 60;

/** Where an entry's recordings go: beside its other replays, or else where the config looks by default. */
export function replayFolder({ source, replays }: Entry): string {
  return replays.length > 0 ? dirname(replays[0]) : join(dirname(source), "replays");
}

/**
 * Reports saves of the config, and of the files that it is told of. It watches their folders rather than the files,
 * since a file may be missing or be replaced by a rename, and no deeper, since a project may lie in a home folder.
 */
export class Watcher {
  /** Set while a program builds but lacks a file. Any new one nearby then counts, as it does after a failure. */
  wantsNewFiles = false;

  private readonly files = new Set<string>();
  private readonly replayFolders = new Set<string>();
  private readonly folders = new Map<string, { watcher: FSWatcher; ready: Promise<void> }>();
  private changed = new Set<string>();
  private timer: NodeJS.Timeout | undefined;
  private isBroken = false;
  private isClosed = false;

  constructor(
    private readonly root: string,
    private readonly onChange: (files: string[]) => void,
    private readonly onError: (error: InputError) => void,
    /** The files and folders that golf writes, besides its usual folder. */
    private readonly outputs: readonly string[] = [],
  ) {}

  /** Resolves once a save of any of these would be noticed. */
  async add(files: readonly string[]): Promise<void> {
    for (const file of files) this.files.add(file);
    await Promise.all(files.map((file) => this.watchFolder(dirname(file))));
  }

  /** Adds what is known of entries before they are compiled. */
  async addEntries(entries: readonly Entry[]): Promise<void> {
    const folders = entries.map(replayFolder);
    for (const folder of folders) this.replayFolders.add(folder);
    const files = entries.flatMap(({ source, replays }) => [source, ...replays]);
    await Promise.all([this.add([join(this.root, CONFIG_FILE), ...files]), ...folders.map((f) => this.watchFolder(f))]);
  }

  /** After a failure nobody knows which files matter, so any nearby source counts until `mended`. */
  async broke({ problems }: InputError): Promise<void> {
    this.isBroken = true;
    await this.add(problems.flatMap(({ place }) => (place ? resolve(place.file) : [])));
  }

  mended(): void {
    this.isBroken = false;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    await Promise.all([...this.folders.values()].map(({ watcher }) => watcher.close()));
  }

  private async watchFolder(folder: string, isNew = false): Promise<void> {
    if (!this.folders.has(folder) && !this.isClosed && existsSync(folder)) {
      const watcher = watch(folder, { depth: 0, ignoreInitial: !isNew, ignorePermissionErrors: true });
      watcher.on("all", (event, path) => this.hear(event, path));
      watcher.on("error", (error) => {
        this.onError(new InputError({ cause: `Cannot watch ${folder}: ${(error as Error).message}` }));
      });
      this.folders.set(folder, { watcher, ready: new Promise((resolve) => watcher.once("ready", () => resolve())) });
    }
    await this.folders.get(folder)?.ready;
  }

  private hear(event: string, path: string): void {
    // What golf writes mends nothing.
    const isOutput = [join(this.root, OUTPUT_FOLDER), ...this.outputs].some((output) =>
      [path, dirname(path)].includes(output),
    );
    const lacksFile = (this.isBroken || this.wantsNewFiles) && !isOutput;
    const isKnown = (): boolean =>
      this.replayFolders.has(path) || [...this.files].some((file) => dirname(file) === path);
    if (event === "unlinkDir") {
      void this.folders.get(path)?.watcher.close();
      // The files that went with the folder may never be reported.
      if (this.folders.delete(path) && isKnown()) this.report(path);
    } else if (event === "addDir") {
      const mayMend = lacksFile && basename(path) !== "node_modules";
      if (isKnown() || mayMend) void this.watchFolder(path, true);
    } else if (this.matters(path) || (lacksFile && event === "add")) this.report(path);
  }

  private report(path: string): void {
    this.changed.add(path);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const { changed } = this;
      this.changed = new Set();
      this.onChange([...changed]);
    }, QUIET_MILLISECONDS);
  }

  private matters(file: string): boolean {
    if (this.files.has(file) || basename(file) === "tsconfig.json") return true;
    if (this.replayFolders.has(dirname(file)) && extname(file) === ".json") return true;
    return this.isBroken && (isCode(file) || file.endsWith(".json") || TEXT_IMPORT.test(file) || URL_IMPORT.test(file));
  }
}
