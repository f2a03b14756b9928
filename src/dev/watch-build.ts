import { resolve } from "node:path";
import { build } from "../project/build.js";
import { loadConfig, parseSettings } from "../project/config.js";
import { type BuildOptions, checkOptions } from "../project/options.js";
import { selectEntries } from "../project/select.js";
import { asInputError, type InputError } from "../support/errors.js";
import { Watcher } from "./watcher.js";

export interface WatchOptions extends Omit<BuildOptions, "signal" | "cancel" | "onInputs"> {
  /** Stops watching, and abandons a build that is under way. */
  signal?: AbortSignal;
  /** Called before each build but the first, with the files that were saved. */
  onChange?: (files: string[]) => void;
  /** Called when a build fails, for bad input or by a fault in golf. Watching goes on. */
  onError?: (error: InputError) => void;
  /** Called when all is built, or has failed, and no save is waiting. */
  onIdle?: () => void;
}

/** Builds now and after every save, until `signal`. A save abandons the build that it outdates. */
export async function watchBuild({ signal, onChange, onError, onIdle, ...options }: WatchOptions = {}): Promise<void> {
  const root = resolve(options.cwd ?? "");
  const readEntries = (): ReturnType<typeof selectEntries> =>
    selectEntries(root, loadConfig(root), options.entries ?? []);
  // No save can mend a wrong command line, so these throw.
  parseSettings(options);
  checkOptions(options);
  const entries = readEntries();

  const saved: string[] = [];
  let round = new AbortController();
  const onSave = (files: string[]): void => {
    saved.push(...files);
    round.abort();
  };
  const outputs = [options.output, options.keep].flatMap((path) =>
    typeof path === "string" ? resolve(root, path) : [],
  );
  const watcher = new Watcher(root, onSave, (error) => onError?.(error), outputs);
  signal?.addEventListener("abort", () => round.abort(), { once: true });
  try {
    await watcher.addEntries(entries);
    while (!signal?.aborted) {
      round = new AbortController();
      const cancel = round.signal;
      const outdated = new Promise((resolve) => cancel.addEventListener("abort", resolve));
      if (saved.length > 0) onChange?.([...new Set(saved.splice(0))]);
      let watching: Promise<void> | undefined;
      const onInputs = (files: string[], hasWarnings: boolean): void => {
        watcher.mended();
        watcher.wantsNewFiles = hasWarnings;
        watching = watcher.add(files);
      };
      try {
        await watcher.addEntries(readEntries());
        cancel.throwIfAborted();
        await build({ ...options, cancel, onInputs });
      } catch (error) {
        if (error !== cancel.reason) {
          const failure = asInputError(error);
          await watcher.broke(failure);
          if (!cancel.aborted) onError?.(failure);
        }
      }
      await watching;
      if (!cancel.aborted) onIdle?.();
      await outdated;
    }
  } finally {
    await watcher.close();
  }
}
