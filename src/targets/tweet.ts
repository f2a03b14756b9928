import { threeInTwo } from "../pack/containers/two-in-one.js";
import { twitterText, unlinked } from "../pack/links.js";
import { literal } from "../pack/literal.js";
import { InputError } from "../support/errors.js";
import { utf8 } from "../support/host.js";
import { postsOf } from "./posts.js";
import { script, textOf } from "./script.js";
import type { EntryFile, Payload, Target } from "./target.js";

/** The site counts any emoji as 2, but its library knows only those up to 2018. */
function withOldEmoji(text: string): string {
  // biome-ignore lint/complexity/useRegexLiterals: TypeScript refuses the v flag in a literal at this language level
  return text.replace(new RegExp("\\p{RGI_Emoji}", "gv"), "😀");
}

/** The longest post of any kind. The search for links takes quadratic time on some texts. */
const LONGEST = 25_000;

/** The site takes no post that holds one of these. */
const REFUSED = /[\ufeff\ufffe\uffff]/;

/** A script that the site would normalise or refuse, or whose links cannot be broken, travels as a string, with escapes. */
function stable(code: string): string {
  if (code.normalize() === code && !REFUSED.test(code) && unlinked(code) !== undefined) return code;
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `eval(${literal(code, "'").replace(/[^\0-\x7f]/g, escaped)})`;
}

function tweetsOf(payload: Payload): EntryFile[] {
  if (payload.text.length > LONGEST) {
    const cause = `The script is ${payload.text.length} characters, and the tweet target takes at most ${LONGEST}.`;
    throw new InputError({ cause, fix: "Use --target script." });
  }
  return postsOf({ ...payload, script: stable(payload.script) }, "three-in-two", threeInTwo).flatMap((post) => {
    const code = unlinked(textOf(post.bytes));
    return code === undefined ? [] : { ...post, bytes: utf8(code) };
  });
}

/** A script that fits in a post of 280 weighted characters. */
export const tweet: Target = {
  ...script,
  name: "tweet",
  limit: 280,
  unit: "character",
  makesLinks: true,
  ways: [{ packer: "none" }, { packer: "substitution" }],
  searchBy: { packer: "none" },
  count: (entry) => twitterText().parseTweet(withOldEmoji(textOf(entry))).weightedLength,
  filesOf: async (payload) => tweetsOf(payload),
};
