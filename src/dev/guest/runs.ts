/** Recording and watching. Both run the game as a replay does, but at the speed of real time. */
import { listenFirst, preventLeaving } from "../../replay/chromium/page/listen.js";
import { Player } from "../../replay/chromium/page/player.js";
import { FRAME_MILLISECONDS } from "../../replay/shared/clock.js";
import { define } from "../../replay/shared/define.js";
import type { Input, Replay } from "../../replay/shared/format.js";
import { stepsOf } from "../../replay/shared/steps.js";
import { SCREEN } from "../../replay/shared/surface.js";
import type { Host } from "../host.js";
import { followClock } from "./audio.js";
import { type Action, captureInput } from "./capture.js";
import { HeldKeys } from "./held-keys.js";

/** After a longer pause, as in a hidden tab, the game carries on rather than racing to catch up. */
const MOST_FRAMES_BEHIND = 4;
/** A 60 Hz screen's frames come a little early or late, and must still get one of the game's each. */
const JITTER_MILLISECONDS = 4;

// Taken before the clock replaces them.
const realFrame = requestAnimationFrame.bind(window);
const realNow = performance.now.bind(performance);

/** Gives a function that waits until the next frame is due, or else resolves at once. */
function pace(): () => Promise<void> {
  let due = realNow();
  return async () => {
    due = Math.max(due + FRAME_MILLISECONDS, realNow() - MOST_FRAMES_BEHIND * FRAME_MILLISECONDS);
    while (realNow() < due - JITTER_MILLISECONDS) await new Promise(realFrame);
  };
}

/** Makes this window like the one that replays get. */
function startPlayer(host: Host, replay: Replay): { player: Player; loaded: Promise<unknown> } {
  const player = new Player(replay, { dialog: host.onDialog, missed: (text) => host.onError(`The page has ${text}.`) });
  followClock(player.clock);
  // Storage starts empty, and what the game has stored in ordinary play is left alone.
  sessionStorage.clear();
  define(window, { localStorage: sessionStorage, devicePixelRatio: 1 });
  define(screen, { ...SCREEN, availWidth: SCREEN.width, availHeight: SCREEN.height });
  preventLeaving(host.onLeave);
  // Not every browser can be kept from leaving.
  listenFirst(["pagehide"], () => host.stop.abort());
  // The game sees the replay's events alone. Its own listeners for `load` run before frame 0.
  const loaded = new Promise((resolve) => listenFirst(["load"], resolve));
  return { player, loaded };
}

export function record(host: Host, replay: Replay): void {
  const { player, loaded } = startPlayer(host, replay);
  const { signal } = host.stop;
  // A step is noted at once and played in its turn, so a recording is whole as soon as it is stopped.
  let queue = loaded;
  const addFrame = (): void => {
    const frame = replay.frames++;
    queue = queue.then(() => {
      host.onStep(frame);
      return player.run(frame);
    });
  };
  const addInputs = (actions: Action[]): void => {
    for (const action of actions) {
      const input = [replay.frames, ...action] as Input;
      replay.events.push(input);
      queue = queue.then(() => player.run(input));
    }
  };
  addFrame();
  const keys = new HeldKeys();
  captureInput((action) => addInputs(signal.aborted ? [] : keys.follow(action)));
  signal.addEventListener("abort", () => {
    addInputs(keys.releaseModifiers());
    // An input counts only if a frame follows it.
    addFrame();
  });

  void queue.then(async () => {
    for (const nextFrame = pace(); !signal.aborted; await queue) {
      await nextFrame();
      if (!signal.aborted) addFrame();
    }
  });
}

export function watch(host: Host, replay: Replay): void {
  const { player, loaded } = startPlayer(host, replay);
  captureInput();
  void loaded.then(async () => {
    const nextFrame = pace();
    for (const step of stepsOf(replay)) {
      if (typeof step === "number" && step > 0) await nextFrame();
      // First, since the host resizes the frame.
      host.onStep(step);
      await player.run(step);
    }
  });
}
