import { wordsOf } from "../../pack/eval-safety/reading.js";
import { handlerWords } from "../../targets/markup.js";
import type { Assets } from "../assets/index.js";
import type { Site } from "../compiled.js";

/** The files beside a program, once all have been named, and what the code in them means for it. */
export async function siteOf(assets: Assets): Promise<Site> {
  await assets.finish();
  const texts = (kind: RegExp): string[] =>
    [...assets.originals].flatMap(([name, bytes]) =>
      kind.test(name) && assets.members.has(name) ? new TextDecoder().decode(bytes) : [],
    );
  // The program may insert such markup, and a frame may reach the program through its parent.
  const markup = texts(/\.(?:x?html?|svg)$/i);
  const inFrames = markup.length > 0 ? texts(/\.m?js$/i).filter((code) => /\b(?:parent|top|opener)\./.test(code)) : [];
  return {
    members: assets.members.size > 0 ? Object.fromEntries(assets.members) : undefined,
    originals: Object.fromEntries(assets.originals),
    otherWords: [...new Set([...markup.flatMap(handlerWords), ...wordsOf(inFrames.join(" "))])],
  };
}
