/** Entries that are pasted into a text box, and counted in characters. */
import { obstacleIn } from "../pack/eval-safety/obstacles.js";
import { scriptIn } from "../pack/eval-safety/reading.js";
import { utf8 } from "../support/host.js";
import type { EntryFile, Payload } from "./target.js";

/** A function's body may hold a `return`, which `eval` refuses. */
function canEvaluate({ text, html }: Payload): boolean {
  return scriptIn(text) !== undefined && obstacleIn(text, { html }) === undefined;
}

/** The script as it is, and with several of its characters in each one. Neither may add a control character, which pasting can lose. */
export function postsOf(
  payload: Payload,
  format: EntryFile["format"],
  squeeze: (script: string) => string | undefined,
): EntryFile[] {
  const { script, text, isAuto } = payload;
  const canPack = canEvaluate(payload);
  const canPost = (post: string): boolean =>
    post === text || (canPack && (post.match(/\p{Cc}/gu) ?? []).every((control) => text.includes(control)));
  const squeezed = isAuto ? squeeze(script) : undefined;
  return [
    ...(canPost(script) ? [{ bytes: utf8(script) }] : []),
    ...(squeezed !== undefined && canPost(squeezed) ? [{ bytes: utf8(squeezed), format }] : []),
  ];
}
