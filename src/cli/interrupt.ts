/** Under `npx` one Ctrl-C arrives twice: from the terminal, and passed on by npm. */
const ECHO_MS = 150;

/** Turns the first Ctrl-C into an abort signal. The second gets the system's default, which ends even a busy process. */
export class Interrupt {
  private readonly controller = new AbortController();
  private state: "idle" | "listening" | "heard" = "idle";
  readonly signal: AbortSignal = this.controller.signal;

  listen(): void {
    if (this.state !== "idle") return;
    this.state = "listening";
    process.on("SIGINT", this.hear);
  }

  private readonly hear = (): void => {
    if (this.state === "heard") return;
    this.state = "heard";
    // Signals are delivered after timers and before immediates, so an echo that is already waiting is heard first.
    setTimeout(() => setImmediate(this.abort), ECHO_MS);
  };

  private readonly abort = (): void => {
    process.off("SIGINT", this.hear);
    console.error("\nStopping with the best result so far. Press Ctrl-C again to quit without it.");
    this.controller.abort();
  };
}
