import { costOf } from "../shares.js";
import type { PageData, SourceLine, Stretch } from "../types.js";

export function keyOf({ file, line }: SourceLine): string {
  return `${line} ${file}`;
}

/** The selected ranges of the golfed code, such as all that came from one source line. */
export interface Selection {
  title: string;
  size: number;
  stretches: Stretch[];
  /** The line to bring into view. */
  line?: SourceLine;
  /** Whether what is selected is that line itself. */
  isLine?: true;
  note?: string;
}

/** What the reader has picked. Any pane can pick, and every pane shows it. */
export class Selector {
  private readonly listeners: ((selection: Selection | undefined) => void)[] = [];

  constructor(private readonly data: PageData) {}

  listen(listener: (selection: Selection | undefined) => void): void {
    this.listeners.push(listener);
  }

  clear(): void {
    this.announce(undefined);
  }

  line({ file, line }: SourceLine): void {
    const { lines } = this.data.report;
    const index = lines.findIndex((cost) => cost.file === file && cost.line === line);
    const stretches = this.stretchesOf((owner) => this.data.owners[owner]?.[0] === index);
    const size = lines[index]?.size ?? 0;
    this.announce({ title: `${file}:${line}`, size, stretches, line: { file, line }, isLine: true });
  }

  function(index: number): void {
    const { name, size, ...line } = this.data.report.functions[index];
    const stretches = this.stretchesOf((owner) => this.data.owners[owner]?.[1] === index);
    this.announce({ title: `${name} in ${line.file}`, size, stretches, line });
  }

  /** Selects the source line that a character of the golfed code came from. */
  character(offset: number): void {
    const { owners, ownerAt, report } = this.data;
    const owner = owners[ownerAt[offset]];
    if (owner) this.line(report.lines[owner[0]]);
    else {
      const size = report.parts.find(({ name }) => name === "glue")?.size ?? 0;
      this.announce({ title: "Glue, from no line of the source", size, stretches: this.stretchesOf((at) => at < 0) });
    }
  }

  /** Selects any parts of the golfed code. */
  code(stretches: Stretch[], about: Pick<Selection, "title"> & Partial<Selection>): void {
    this.announce({ ...about, size: about.size ?? costOf(this.data.costs, stretches) / 100, stretches });
  }

  private stretchesOf(isPicked: (owner: number) => boolean): Stretch[] {
    const stretches: Stretch[] = [];
    for (const [at, owner] of this.data.ownerAt.entries()) {
      if (!isPicked(owner)) continue;
      const last = stretches.at(-1);
      if (last?.[1] === at) last[1]++;
      else stretches.push([at, at + 1]);
    }
    return stretches;
  }

  private announce(selection: Selection | undefined): void {
    for (const listener of this.listeners) listener(selection);
  }
}
