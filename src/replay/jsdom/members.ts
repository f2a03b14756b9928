import { CHROMIUM_MEMBERS } from "./chromium-members.js";

/** An object of Chromium's, by its path from the window, or an SVG element by its `<tag>`. */
export type Holder = keyof typeof CHROMIUM_MEMBERS;

export interface Member {
  name: string;
  kind: "method" | "constant" | "readonly" | "writable";
  /** How many arguments a method requires, or a constant's value. */
  number: number;
}

const KINDS: Record<string, Member["kind"]> = { "(": "method", "=": "constant", "!": "readonly", "": "writable" };

export const HOLDERS = Object.keys(CHROMIUM_MEMBERS) as Holder[];

const parsed = new Map<Holder, Member[]>();

/** What the object holds in Chromium, in the order that `for…in` gives there. */
export function membersOf(holder: Holder): Member[] {
  let members = parsed.get(holder);
  if (!members) {
    const words = [...CHROMIUM_MEMBERS[holder].matchAll(/(\w+)([(=!]?)(\S*)/g)];
    members = words.map(([, name, mark, number]) => ({ name, kind: KINDS[mark], number: Number(number) }));
    parsed.set(holder, members);
  }
  return members;
}
