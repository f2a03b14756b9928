/** Costs under RegPack and Roadroller, whose decoders both expand tokens by `split` and `join`. */
import { Encoder } from "../pack/roadroller/encoder.js";
import type { RoadrollerParameters } from "../pack/roadroller/parameters.js";
import { dataLiteral, literalsIn } from "./literals.js";
import { byCharacter } from "./shares.js";

interface Costed {
  text: string;
  /** For each UTF-16 unit. */
  costs: number[];
}

/** Does what `with(text.split(token))join(take())` does. Each use pays for its token and its share of the entry. */
function expand({ text, costs }: Costed, token: string, take: "pop" | "shift"): Costed {
  let end = 0;
  const parts = text.split(token).map((part) => {
    const start = end;
    end += part.length + 1;
    return { text: part, costs: costs.slice(start, end - 1), ofToken: costs[end - 1] };
  });
  if (parts.length < 3) return { text, costs };
  const entry = parts[take]() as (typeof parts)[number];
  const uses = parts.length - 1;
  const separator = (take === "pop" ? parts[uses] : entry).ofToken;
  const ofUse = (ofToken: number): number[] =>
    entry.costs.map((cost) => cost / uses + (ofToken + separator / uses) / entry.text.length);
  return {
    text: parts.map((part) => part.text).join(entry.text),
    costs: parts.flatMap((part, index) => (index < uses ? [...part.costs, ...ofUse(part.ofToken)] : part.costs)),
  };
}

/** What each character of a text takes of RegPack's packed string. Undefined for a decoder of another form. */
export function regpackBytes(script: string, text: string): number[] | undefined {
  const literals = literalsIn(script);
  const data = dataLiteral(script);
  const packed = String(literals.find(({ start }) => start === data.start)?.value);
  const decoder = script.slice(data.end);
  const take = decoder.includes("join(shift())") ? "shift" : "pop";
  let state: Costed = { text: packed, costs: byCharacter(packed, [...Buffer.from(packed)].fill(1)) };
  // The decoder either finds its tokens by a pattern, or has a list of them.
  const pattern = /=\/(\[.*\])\/\.exec\(/s.exec(decoder)?.[1];
  const listed = [...String(literals.find(({ start }) => start >= data.end)?.value ?? "")];
  const next = (): string | undefined => (pattern ? new RegExp(pattern).exec(state.text)?.[0] : listed.shift());
  for (let token = next(), left = packed.length; token && left > 0; token = next(), left--) {
    state = expand(state, token, take);
  }
  return state.text === text ? state.costs : undefined;
}

/** The bits that Roadroller's model gives each character of a text. */
export function roadrollerBits(text: string, parameters: RoadrollerParameters): number[] {
  const { text: coded, tokens, bits } = new Encoder(text, "deflated").explain(parameters);
  const start = { text: coded, costs: bits.length === coded.length ? bits : byCharacter(coded, bits) };
  return tokens.reduce((state, token) => expand(state, token, "shift"), start).costs;
}
