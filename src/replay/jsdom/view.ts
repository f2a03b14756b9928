import type { DOMWindow } from "jsdom";
import { EMPTY_HASH, mix, mixText } from "../shared/hash.js";
import { type Snapshot, takeSnapshot } from "../shared/snapshot/snapshot.js";
import { Styles } from "../shared/snapshot/styles.js";
import type { Canvases } from "./canvas/canvases.js";
import type { Loader } from "./loader.js";
import type { Sounds } from "./media/sounds.js";
import type { Observer } from "./observer.js";
import type { Resources } from "./resources.js";
import { stylesOf } from "./sheets.js";
import { watchStorage } from "./storage.js";

interface Seen {
  snapshot: Snapshot;
  title: string;
  hash: number;
}

/** The state of a page: the title, the visible DOM, the picture on each visible canvas, sounds and storage. */
export class View {
  private readonly mutations: MutationObserver;
  private readonly stored: () => string[];
  private seen: Seen | undefined;
  private hashAtLoad = 0;

  constructor(
    private readonly window: DOMWindow,
    private readonly canvases: Canvases,
    private readonly sounds: Sounds,
    private readonly loader: Loader,
    private readonly resources: Resources,
    private readonly observer: Observer,
    private readonly ignoresSheets = false,
  ) {
    this.stored = watchStorage(window);
    this.mutations = new window.MutationObserver(() => this.forget());
    this.mutations.observe(window.document, { subtree: true, childList: true, attributes: true, characterData: true });
  }

  get snapshot(): Snapshot {
    return this.look().snapshot;
  }

  /** Says that the page may look different, though the DOM has not changed. */
  forget(): void {
    this.seen = undefined;
  }

  hash(): number {
    const { snapshot, hash } = this.look();
    const seen = snapshot.canvases.reduce((mixed, canvas) => mix(mixed, this.canvases.pictureOf(canvas).hash), hash);
    const stored = this.stored();
    if (stored.length > 0) this.observer.report.observed = true;
    return stored.reduce(mixText, seen ^ this.sounds.hash());
  }

  describe(): string[] {
    const { snapshot, title } = this.look();
    return [
      `title ${JSON.stringify(title)}`,
      ...snapshot.lines.map((line, row) => `row ${row}: ${line || "(empty)"}`),
      ...snapshot.canvases.flatMap((canvas) => this.canvases.pictureOf(canvas).describe()),
      ...this.sounds.describe(),
      ...this.stored(),
    ];
  }

  /** Walks the DOM again only if it may have changed. */
  private look(): Seen {
    const mutated = this.mutations.takeRecords().length > 0;
    if (this.seen && !mutated && !this.seen.snapshot.volatile) return this.seen;
    const styles = this.ignoresSheets ? Styles.withoutSheets() : stylesOf(this.window);
    const snapshot = takeSnapshot(this.window, this.loader.header, (url) => this.resources.describe(url), styles);
    const { title } = this.window.document;
    // A canvas counts once something is painted on it, and styles once they change.
    const hasContent = snapshot.lines.some(
      (line) => line.replace(/<\/?(canvas|html|body|div)?( ?[^>]*:[^>]*)?>/g, "") !== "",
    );
    const hash = [title, ...snapshot.lines].reduce(mixText, EMPTY_HASH);
    if (this.observer.step === 0) this.hashAtLoad = hash;
    if (title || hasContent || hash !== this.hashAtLoad) this.observer.report.observed = true;
    this.seen = { snapshot, title, hash };
    return this.seen;
  }
}
