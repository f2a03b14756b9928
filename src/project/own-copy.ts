/** A copy of golf for a project to commit, so that a CI runner can install it. The registry's package is another. */
import { existsSync, readFileSync } from "node:fs";
import { isAbsolute, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "jsonc-parser";
import { create } from "tar";
import { globSync } from "tinyglobby";
import { readText } from "../support/files.js";

const OWN_FOLDER = fileURLToPath(new URL("../..", import.meta.url));
const OWN: { version: string; files: string[] } = JSON.parse(readFileSync(join(OWN_FOLDER, "package.json"), "utf8"));

/** The name that `npm pack` gives it too. */
export const TARBALL = `golf-${OWN.version}.tgz`;

/** Whether a project's package.json names golf by something that its clone on another machine can reach. */
export function namesPortableGolf(root: string): boolean {
  const file = join(root, "package.json");
  const { dependencies, devDependencies } = (existsSync(file) && parse(readText(file))) || {};
  const source: unknown = devDependencies?.golf ?? dependencies?.golf;
  if (typeof source !== "string" || source.startsWith("git+file:")) return false;
  const path = /^(?:file:|link:|(?=[./]))(.*)/.exec(source)?.[1];
  if (path === undefined) return true;
  return !isAbsolute(path) && !relative(root, resolve(root, path)).startsWith("..");
}

/** The running golf as an npm tarball. */
export function ownTarball(): Buffer {
  const files = globSync(["package.json", "README.md", "LICENSE", ...OWN.files], { cwd: OWN_FOLDER }).sort();
  return create(
    { cwd: OWN_FOLDER, prefix: "package", gzip: true, portable: true, noMtime: true, sync: true },
    files,
  ).read() as Buffer;
}
