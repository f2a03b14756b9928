import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { posix, win32 } from "node:path";
import type { Browser } from "playwright-core";
import { InputError } from "../../support/errors.js";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

const FIX = "Install Chrome, Chromium or Edge, or set GOLF_CHROMIUM to the path of one.";

/** Software rendering gives the same pixels on every run. */
const STEADY = ["--disable-gpu", "--disable-accelerated-2d-canvas", "--disable-partial-raster", "--disable-quic"];

/** Where the installers of Chrome, Chromium and Edge put them, most likely first. */
export function usualPlaces(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): string[] {
  if (platform === "win32") {
    const roots = [env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]].flatMap((root) => root || []);
    return WINDOWS_PROGRAMS.flatMap((program) => roots.map((root) => win32.join(root, program)));
  }
  const folders = (env.PATH ?? "").split(posix.delimiter).filter(posix.isAbsolute);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => posix.join(folder, command)));
  if (platform !== "darwin") return [...onPath, "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge"];
  const apps = MAC_APPS.flatMap((app) =>
    ["/", homedir()].map((root) => posix.join(root, "Applications", `${app}.app`, "Contents/MacOS", app)),
  );
  return [...apps, ...onPath];
}

/** The browser that GOLF_CHROMIUM names, or else an installed one. Throws an InputError if there is none. */
export function findChromium(): string {
  const named = process.env.GOLF_CHROMIUM;
  const found = (named ? [named] : usualPlaces(process.platform, process.env)).find((file) => existsSync(file));
  if (found) return found;
  const cause = named ? `GOLF_CHROMIUM names ${named}, and there is no such file.` : "Found no browser to replay in.";
  throw new InputError({ cause, fix: FIX });
}

/** Starts a headless browser with an empty profile, in its sandbox if that can start. Close it when done. */
export async function launchChromium(args: readonly string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  const { chromium } = await import("playwright-core");
  const launch = (chromiumSandbox: boolean): Promise<Browser> =>
    chromium.launch({ executablePath, chromiumSandbox, args: [...STEADY, ...args] });
  // The sandbox cannot start for root, or in a container that has no user namespaces.
  return launch(true)
    .catch(() => launch(false))
    .catch((error: Error) => {
      throw new InputError({ cause: `Cannot start ${executablePath}: ${error.message.split("\n")[0]}`, fix: FIX });
    });
}
