/** The trades, and how they are made in a program and in its reference at once. */
import type { Environment } from "../../analysis/environment.js";
import type { Compiled, Site } from "../../compile/compiled.js";
import { inlineSafe, unquoted } from "../../compile/inline.js";
import { type Edit, withEdits } from "../../support/edits.js";
import { getOrInsert } from "../../support/maps.js";
import { unlessTooDeep } from "../../syntax/depth.js";
import type { Assumption } from "../assumptions.js";
import { eagerAudio } from "./eager-audio.js";
import { frameTimer } from "./frame-timer.js";
import { Scripts } from "./mirror.js";
import { nearColours } from "./near-colours.js";
import { nearConstants } from "./near-constants.js";
import { nearCss } from "./near-css.js";
import { nearPointer, pointedCells } from "./near-pointer.js";
import { nearText } from "./near-text.js";
import { noConsole } from "./no-console.js";
import { noLabels } from "./no-labels.js";
import { noPreventDefault } from "./no-prevent-default.js";
import { plainPixels } from "./plain-pixels.js";
import { regroupedArithmetic } from "./regrouped-arithmetic.js";
import { Source } from "./source.js";
import type { Change, Terms, Trade } from "./trade.js";
import { unroundedPlaces } from "./unrounded-places.js";
import { webglDefaults } from "./webgl-defaults.js";

/**
 * The second round has an analysis of its own, to which a frame's step is a constant and the console gets no objects.
 * Where two trades of a round would edit the same text, the earlier has it.
 */
const ROUNDS: readonly Trade[][] = [
  [noConsole, noLabels, noPreventDefault, nearPointer, plainPixels, nearText, frameTimer, eagerAudio, webglDefaults],
  [nearColours, nearCss, unroundedPlaces, pointedCells, regroupedArithmetic, nearConstants],
];

export const TRADES: readonly Trade[] = ROUNDS.flat();

export function isTrade(assumption: Assumption): boolean {
  return TRADES.some(({ name }) => name === assumption);
}

/** The trades that may change a program. */
export function tradesFor({ linked }: Compiled): Trade[] {
  return TRADES.filter(({ hint }) => hint.test(linked));
}

export interface Traded {
  compiled: Compiled;
  /** What was done to each text that has changed, by that text, for its source map. A result may be changed again. */
  edits: ReadonlyMap<string, readonly Edit[]>;
}

/** An insertion counts as overlapping whatever it touches, since their order would be unclear. */
function overlap(a: Edit, b: Edit): boolean {
  return a.start === a.end || b.start === b.end
    ? a.start <= b.end && b.start <= a.end
    : a.start < b.end && b.start < a.end;
}

/** Keeps every line in its place, for the scripts of a page, which have no source map. */
function keepingLines(code: string, edit: Edit): Edit {
  return { ...edit, text: edit.text + code.slice(edit.start, edit.end).replace(/[^\n]+/g, "") };
}

/** The edits of each script, for those changes that can be made in every form of the program. */
function editsOf(changes: readonly Change[], forms: readonly Scripts[]): Edit[][][] {
  const edits = forms.map(({ texts }) => texts.map((): Edit[] => []));
  const [linked] = forms;
  for (const change of changes) {
    if (change.some((edit) => edits[0][0].some((made) => overlap(edit, made)))) continue;
    const mirrored = forms.map((form) =>
      change.map((edit) => linked.mirror(keepingLines(linked.texts[0], edit), form)),
    );
    if (mirrored.flat().includes(undefined)) continue;
    for (const [form, places] of mirrored.entries())
      for (const place of places) if (place) edits[form][place.index].push(place.edit);
  }
  for (const list of edits.flat()) list.sort((a, b) => a.start - b.start || a.end - b.end);
  return edits;
}

/** The author's page and files, with other code for the program's scripts. */
function withScripts(site: Site, codes: readonly string[]): Site {
  const { page } = site;
  if (!page?.written) return site;
  const encode = (text: string): Uint8Array => new TextEncoder().encode(`\uFEFF${text}`);
  const originals = { ...site.originals };
  let { text } = page.written;
  for (const [index, { code, file, isQuoted }] of page.written.scripts.entries()) {
    const inline = (script: string): string => `>${isQuoted ? inlineSafe(script) : script}</`;
    if (codes[index] === code) continue;
    if (file === undefined) text = text.replace(inline(code), () => inline(codes[index]));
    else originals[file] = encode(codes[index]);
  }
  const scripts = page.written.scripts.map((script, index) => ({ ...script, code: codes[index] }));
  const reference = text === page.written.text ? page.reference : encode(text);
  return { ...site, originals, page: { ...page, reference, written: { text, scripts } } };
}

/** Makes trades in one program. Each text is analysed once, however many sets of assumptions are tried. */
export class Trader {
  private prepared?: { source: Source | undefined; forms: Scripts[] };
  /** By the trades of this round: their result, and who makes the next round's in that. */
  private readonly results = new Map<string, Traded & { next?: Trader }>();

  constructor(
    private readonly compiled: Compiled,
    private readonly environment: Environment,
    private readonly page: Omit<Terms, "assumes">,
    private readonly round = 0,
  ) {}

  under(assume: readonly Assumption[]): Traded {
    const trades = ROUNDS[this.round].filter(({ name }) => assume.includes(name));
    const result = getOrInsert(this.results, trades.map(({ name }) => name).join(), (): Traded & { next?: Trader } =>
      this.make(trades),
    );
    if (this.round === ROUNDS.length - 1) return result;
    result.next ??= new Trader(result.compiled, this.environment, this.page, this.round + 1);
    const { compiled, edits } = result.next.under(assume);
    return { compiled, edits: new Map([...result.edits, ...edits]) };
  }

  private make(agreed: readonly Trade[]): Traded {
    const { compiled } = this;
    const { linked, site } = compiled;
    const trades = agreed.filter(({ hint }) => hint.test(linked));
    const unchanged = { compiled, edits: new Map() };
    if (trades.length === 0 || (site?.page && !site.page.written)) return unchanged;
    const scripts = site?.page?.written?.scripts.map(({ code }) => code);
    this.prepared ??= {
      source: Source.of(compiled, this.environment),
      forms: [[linked], [unquoted(compiled.plain)], ...(scripts ? [scripts] : [])].map((texts) => new Scripts(texts)),
    };
    const { source, forms } = this.prepared;
    const terms = { ...this.page, assumes: (wanted: Assumption) => agreed.some(({ name }) => name === wanted) };
    const changes = source && unlessTooDeep(() => trades.flatMap((trade) => trade.find(source, terms)));
    const edits = editsOf(changes ?? [], forms);
    if (edits[0][0].length === 0) return unchanged;
    const [[code], [plain], codes] = forms.map(({ texts }, form) =>
      texts.map((text, index) => withEdits(text, edits[form][index])),
    );
    return {
      compiled: {
        ...compiled,
        linked: code,
        plain: inlineSafe(plain),
        ...(site && { site: withScripts(site, codes) }),
      },
      edits: new Map(
        forms.flatMap(({ texts }, form) => texts.map((text, index) => [text, edits[form][index]] as const)),
      ),
    };
  }
}
