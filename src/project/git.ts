/** Reading a project as it was at a git ref. Nothing here fetches or writes. */
import { spawnSync } from "node:child_process";
import { InputError, type Problem } from "../support/errors.js";
import { CONFIG_FILE, OUTPUT_FOLDER } from "./layout.js";
import type { Snapshot } from "./sizes.js";

function git(cwd: string, args: string[], explain: (said: string) => Problem): Buffer {
  const { error, status, stdout, stderr } = spawnSync("git", args, { cwd, maxBuffer: Number.POSITIVE_INFINITY });
  if (error) throw new InputError({ cause: `Cannot run git: ${error.message}.`, fix: "Install git." });
  if (status !== 0) throw new InputError(explain(stderr.toString().trim()));
  return stdout;
}

function unknownRef(ref: string, isShallow: boolean): Problem {
  const cause = `Git knows no commit ${JSON.stringify(ref)}`;
  if (ref === "HEAD") return { cause: `${cause}.`, fix: "Make a first commit." };
  if (!isShallow) return { cause: `${cause}.`, fix: "Check its spelling, or git fetch it first." };
  return {
    cause: `${cause}, and this clone is shallow.`,
    fix:
      "Run git fetch --deepen=1 for a parent, or git fetch --depth=1 origin BRANCH and then golf diff FETCH_HEAD. " +
      "In GitHub Actions, give actions/checkout fetch-depth: 0.",
  };
}

export function atRef(root: string, ref: string): Snapshot {
  const shallow = git(root, ["rev-parse", "--is-shallow-repository"], (said) => ({
    cause: `golf diff needs a git repository. Git says: ${said}`,
    fix: "Run it in a repository where golfed/ is committed.",
  }));
  const tree = git(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{tree}`], () =>
    unknownRef(ref, shallow.toString().trim() === "true"),
  );
  const unreadable = (said: string): Problem => ({ cause: `Git cannot read ${OUTPUT_FOLDER}/ at ${ref}: ${said}` });
  const listing = git(
    root,
    ["ls-tree", "-z", tree.toString().trim(), "--", CONFIG_FILE, `${OUTPUT_FOLDER}/`],
    unreadable,
  );
  const blobs = [...listing.toString().matchAll(/ blob (\w+)\t([^\0]+)/g)];
  return new Map(blobs.map(([, id, file]) => [file, () => git(root, ["cat-file", "blob", id], unreadable)]));
}
