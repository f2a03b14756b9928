import type { Input, Replay } from "../shared/format.js";
import { isClick } from "../shared/steps.js";

/** These set up the inputs after them, even when they run no code themselves. */
const PREPARING = new Set<Input[1]>(["keydown", "keyup", "mousedown", "mouseup", "touchstart", "touchend", "resize"]);

/**
 * A cheaper way to where a replay of a turn-based page ends. It leaves out the inputs that ran no code. Given `shown`,
 * the hash of the whole page at each step, it also leaves out each run of clicks that led back to where it began.
 * The page may hold state that it does not show, so the result is only likely to end in the same place.
 */
export function shortcut(replay: Replay, paths: Int32Array, shown?: Int32Array): Replay {
  const kept: { event: Input; before?: number }[] = [];
  const ran = replay.events.map(([frame], position) => paths[frame + position] !== 0);
  const family = ([, type]: Input): string => type.slice(0, 3);
  const heard = new Set(replay.events.filter((_, position) => ran[position]).map(family));
  replay.events.forEach((event, position) => {
    const step = event[0] + position;
    if (!ran[position] && !(PREPARING.has(event[1]) && heard.has(family(event)))) return;
    kept.push({ event, before: isClick(event) ? shown?.[step - 1] : undefined });
    const firstClick = kept.findLastIndex(({ before }) => before === undefined) + 1;
    const detour = kept.findIndex(({ before }, index) => index >= firstClick && before === shown?.[step]);
    if (detour >= 0) kept.length = detour;
  });
  return { ...replay, events: kept.map(({ event }) => event) };
}
