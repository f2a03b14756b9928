import type { Clock } from "../../replay/shared/clock.js";
import { define, wrapMethods } from "../../replay/shared/define.js";

const AUTOMATIONS = ["setValueAtTime", "linearRampToValueAtTime", "exponentialRampToValueAtTime", "setTargetAtTime"];

/** Lets a game read the virtual clock from its audio contexts, as it does in a replay, and still be heard in time. */
export function followClock(clock: Clock): void {
  /** How far the speakers' time is ahead of the game's, in the context that was last asked. */
  let lead = 0;
  const construct = (Real: typeof AudioContext, args: [AudioContextOptions?], subclass: typeof Real): object => {
    const context = Reflect.construct(Real, args, subclass);
    const born = clock.now;
    define(context, {
      get currentTime() {
        const time = (clock.now - born) / 1000;
        lead = Reflect.get(BaseAudioContext.prototype, "currentTime", context) - time;
        return time;
      },
    });
    return context;
  };
  define(window, { AudioContext: new Proxy(AudioContext, { construct }) });

  const shift = (holder: object, methods: string[], position: number): void =>
    wrapMethods(holder, methods, (call, _, args) =>
      call(...args.map((value, at) => (at === position && value > 0 ? Math.max(0, value + lead) : value))),
    );
  shift(AudioBufferSourceNode.prototype, ["start"], 0);
  shift(AudioScheduledSourceNode.prototype, ["start", "stop"], 0);
  shift(AudioParam.prototype, ["cancelScheduledValues", "cancelAndHoldAtTime"], 0);
  shift(AudioParam.prototype, [...AUTOMATIONS, "setValueCurveAtTime"], 1);
}
