/** Small random changes to a model's settings. A change may give settings that are not valid. */
import type { Random } from "../../support/random.js";
import { partsOf } from "./contexts.js";
import { type ModelSettings, type OddsSettings, SHAPES, type VotesSettings } from "./settings.js";

const FADES = [0.5, 0.6, 0.7, 0.55, 0.58, 0.62, 0.64, 0.66, 0.68];
const ATOMS = [...".......", "\\w*", "\\w*", "\\w*", "\\W*", "\\W*", "\\d*", "[a-z]*", "[a-z]*", ".{5}", ".{7}"];
const GROWTHS: Pick<OddsSettings, "growth" | "reward">[] = [
  ...[1.02, 1.04, 1.06, 1.1, 1.2].map((reward) => ({ growth: "plain" as const, reward })),
  ...[1, 1.03, 1.1].map((reward) => ({ growth: "squared" as const, reward })),
  ...[0.1, 0.2, 0.3, 0.5].map((reward) => ({ growth: "tapered" as const, reward })),
];
const ATOM = /^[.\\[]/;
const PRIORS = [0.6, 0.8, 1, 1.4, 2];
/** Stands in a pattern after the last shaped group's opening bracket, so that it keeps its place through changes. */
const MARK = "!";

function changedVotes(settings: VotesSettings, random: Random): VotesSettings {
  const gain = Math.round(settings.gain * (0.7 + 0.7 * random.next()));
  return {
    ...settings,
    ...random.pick<Partial<VotesSettings>>([
      { fade: random.pick(FADES) },
      { fade: random.pick(FADES), gain, shifts: false },
      { gain, shifts: false },
      { fade: random.pick(FADES), gain: random.pick([16, 32, 64]), shifts: true },
      { least: 1 + random.below(3) },
    ]),
  };
}

/** A pattern being changed. Its brackets always balance. */
class Sketch {
  private readonly parts: string[];

  constructor(
    { pattern, lastShaped }: OddsSettings,
    private readonly random: Random,
  ) {
    this.parts = partsOf(pattern);
    this.parts.splice((this.placesOf(/^\($/)[lastShaped - 1] ?? -1) + 1, 0, MARK);
  }

  change(): void {
    const atoms = (most: number): string[] =>
      Array.from({ length: this.random.below(most + 1) }, () => this.random.pick(ATOMS));
    const atom = this.random.pick(ATOMS);
    this.random.pick([
      () => this.insert(atom),
      () => this.insert("(", ...atoms(1), ")"),
      () => this.insert("(?=", ...atoms(1), "(", atom, ...atoms(2), ")", ")"),
      () => this.remove(ATOM),
      () => this.remove(ATOM, atom),
      () => this.wrap(),
      () => this.wrap(),
      () => this.unwrap(),
      () => this.unwrap(),
      () => [this.unwrap(), this.wrap()],
      () => [this.remove(ATOM), this.insert(atom)],
      () => [this.remove(/^!/), this.insert(MARK)],
    ])();
  }

  result(): Partial<OddsSettings> {
    const mark = this.parts.indexOf(MARK);
    const pattern = this.parts
      .join("")
      .replace(MARK, "")
      .replace(/\(\?=[^()]*\)/g, "")
      .replace(/\.{5,9}(?!\{)/g, (dots) => `.{${dots.length}}`);
    return { pattern, lastShaped: this.placesOf(/^\($/).filter((place) => place < mark).length };
  }

  private placesOf(kind: RegExp): number[] {
    return [...this.parts.keys()].filter((place) => kind.test(this.parts[place]));
  }

  /** The places that a bracket opened just before `start` could close before. The last is the furthest. */
  private endsFrom(start: number): number[] {
    const ends = [start];
    for (let place = start, depth = 0; place < this.parts.length; place++) {
      depth += this.parts[place][0] === "(" ? 1 : this.parts[place] === ")" ? -1 : 0;
      if (depth < 0) break;
      if (depth === 0) ends.push(place + 1);
    }
    return ends;
  }

  private insert(...added: string[]): void {
    this.parts.splice(this.random.below(this.parts.length + 1), 0, ...added);
  }

  private remove(kind: RegExp, ...added: string[]): void {
    this.parts.splice(this.random.pick(this.placesOf(kind)) ?? this.parts.length, 1, ...added);
  }

  private wrap(): void {
    const start = this.random.below(this.parts.length);
    this.parts.splice(this.random.pick(this.endsFrom(start)), 0, ")");
    this.parts.splice(start, 0, "(");
  }

  private unwrap(): void {
    const start = this.random.pick(this.placesOf(/^\(/));
    if (start === undefined) return;
    this.parts.splice(Math.max(...this.endsFrom(start + 1)), 1);
    this.parts.splice(start, 1);
  }
}

function changedPattern(settings: OddsSettings, random: Random): Partial<OddsSettings> {
  const sketch = new Sketch(settings, random);
  do sketch.change();
  while (random.below(4) === 0);
  return sketch.result();
}

function changedOdds(settings: OddsSettings, random: Random): OddsSettings {
  const shapes = [random.pick(SHAPES), ...settings.shapes.slice(0, random.below(2))];
  const change = random.pick<Partial<OddsSettings> | undefined>([
    random.pick(GROWTHS),
    random.below(2) ? random.pick(GROWTHS) : { prior: random.pick(PRIORS) },
    { shapes: random.below(2) ? shapes : shapes.toReversed() },
    { shapes: settings.shapes.slice(1) },
    ...Array(28),
  ]);
  const result = { ...settings, ...(change ?? changedPattern(settings, random)) };
  return result.shapes.length > 0 ? result : { ...result, lastShaped: 0 };
}

export function changed(settings: ModelSettings, random: Random): ModelSettings {
  return settings.kind === "votes" ? changedVotes(settings, random) : changedOdds(settings, random);
}
