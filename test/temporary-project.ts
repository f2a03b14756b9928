import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";

export const BIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));

/** Progress then shows at once. In a log it shows every five seconds. */
const AS_TERMINAL = "--import=data:text/javascript,process.stderr.isTTY=true";

/** A user's project in a temporary folder, which is removed when the test ends, or by what `onEnd` is given. */
export class Project {
  constructor(files = {}, folder = "project", onEnd = onTestFinished) {
    const parent = mkdtempSync(join(tmpdir(), "golf-"));
    onEnd(() => rmSync(parent, { recursive: true, force: true }));
    this.root = join(parent, folder);
    mkdirSync(this.root);
    this.write(files);
  }

  path(file) {
    return join(this.root, file);
  }

  /** Writes text and bytes as they are, and anything else as JSON. */
  write(files) {
    for (const [file, contents] of Object.entries(files)) {
      mkdirSync(dirname(this.path(file)), { recursive: true });
      const isRaw = typeof contents === "string" || Buffer.isBuffer(contents);
      writeFileSync(this.path(file), isRaw ? contents : JSON.stringify(contents, null, 2));
    }
  }

  read(file) {
    return readFileSync(this.path(file), "utf8");
  }

  edit(file, from, to) {
    if (!this.read(file).includes(from)) throw new Error(`${file} does not hold ${from}`);
    this.write({ [file]: this.read(file).replace(from, to) });
  }

  remove(file) {
    rmSync(this.path(file), { recursive: true });
  }

  /** Every file in golfed/ but those of `golf dev`, by its path in the project. */
  golfed() {
    const names = existsSync(this.path("golfed"))
      ? readdirSync(this.path("golfed"))
          .filter((name) => name !== "dev")
          .sort()
      : [];
    return Object.fromEntries(names.map((name) => [`golfed/${name}`, readFileSync(this.path(`golfed/${name}`))]));
  }

  run(command, args) {
    return spawnSync(command, args, { cwd: this.root, encoding: "utf8", env: { ...process.env, NO_COLOR: "1" } });
  }

  golf(...args) {
    return this.run(process.execPath, [BIN, ...args]);
  }

  /** Starts the command as a terminal's shell would, in a process group of its own, which `interrupt` sends a Ctrl-C. */
  start(...args) {
    const env = { ...process.env, NO_COLOR: "1" };
    const child = spawn(process.execPath, [AS_TERMINAL, BIN, ...args], { cwd: this.root, env, detached: true });
    onTestFinished(() => void child.kill("SIGKILL"));
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"])
      child[name].on("data", (chunk) => {
        output[name] += chunk;
      });
    return {
      interrupt: () => process.kill(-child.pid, "SIGINT"),
      says: (pattern) =>
        vi.waitUntil(() => pattern.test(output.stdout + output.stderr), { timeout: 120_000, interval: 10 }),
      ended: new Promise((resolve) => child.on("close", (status, signal) => resolve({ status, signal, ...output }))),
    };
  }
}
