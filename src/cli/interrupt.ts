/** Under `npx` one Ctrl-C arrives twice: from the terminal, and passed on by npm. */
const ECHO_MS = 150;

/** Makes the first Ctrl-C abort the controller. The second gets the system's default, which ends even a busy process. */
export function abortOnCtrlC(controller: AbortController): void {
  const ignoreEcho = (): void => {};
  const abort = (): void => {
    process.off("SIGINT", ignoreEcho);
    console.error("\nStopping with the best result so far. Press Ctrl-C again to quit without it.");
    controller.abort();
  };
  // Signals are delivered after timers and before immediates, so an echo that is already waiting is heard first.
  process.on("SIGINT", ignoreEcho).once("SIGINT", () => setTimeout(() => setImmediate(abort), ECHO_MS));
}
