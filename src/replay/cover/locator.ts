import type { AnyNode, Program } from "acorn";
import type { DOMWindow } from "jsdom";
import type { Observer } from "../jsdom/observer.js";
import type { View } from "../jsdom/view.js";
import type { CodePlace, Report } from "../process/protocol.js";
import { PREFIX, rewrite } from "./inserts.js";
import { THROW, ThrowTracer } from "./throws.js";
import { Watcher } from "./watcher.js";

const ENTER = `${PREFIX}Enter`;
const LEAVE = `${PREFIX}Leave`;
/** The whole page is described after each statement that changes it. The search gives up after this many lines in all. */
const MOST_LINES = 2_000_000;

function expressionOf(node: AnyNode): AnyNode | null | undefined {
  if (node.type === "ExpressionStatement") return node.directive ? undefined : node.expression;
  if (node.type === "ReturnStatement") return node.argument;
  if (node.type === "ArrowFunctionExpression") return node.expression ? node.body : undefined;
  return node.type === "VariableDeclarator" && node.init?.type === "CallExpression" ? node.init : undefined;
}

/** Finds the statement after which a line of the explained step first shows, and the statements that called it. */
export class Locator extends Watcher {
  private readonly places: CodePlace[] = [];
  /** The statements that have begun and not ended, from the outermost. */
  private readonly open: number[] = [];
  /** Takes over for the line of an uncaught error, which shows only once its statements have all ended. */
  private readonly throws?: ThrowTracer;
  private found?: CodePlace[];
  private lastHashes?: string;
  private linesLeft = MOST_LINES;

  constructor(
    window: DOMWindow,
    private readonly view: View,
    private readonly observer: Observer,
    private readonly line: string,
  ) {
    super(window);
    const watching = (): boolean => observer.explaining && !this.found && this.linesLeft > 0;
    this.expose(ENTER, (place: number) => (watching() ? this.enter(place) : -1));
    this.expose(LEAVE, (depth: number, value: unknown) => {
      if (depth >= 0 && watching()) this.leave(depth);
      return value;
    });
    if (!line.startsWith("uncaught ")) return;
    this.throws = new ThrowTracer(window, () => observer.explaining && !observer.report.lines.includes(line));
    this.expose(THROW, this.throws.onThrow);
  }

  finish(report: Report): void {
    report.origin = this.throws?.finish() ?? this.found;
  }

  protected transform(code: string, program: Program): string {
    if (this.throws) return this.throws.transform(code, program);
    return rewrite(code, program, (node, inserts) => {
      const expression = expressionOf(node);
      if (!expression) return;
      const place = this.places.push({ code, offset: expression.start }) - 1;
      inserts.wrap(expression, ` ${LEAVE}(${ENTER}(${place}),(`, "))");
    });
  }

  private enter(place: number): number {
    // A line that shows before any code has run comes from no statement.
    if (this.lastHashes === undefined && this.shows()) this.found = [];
    return this.open.push(place) - 1;
  }

  private leave(depth: number): void {
    const { open } = this;
    if (this.shows())
      this.found = open
        .slice(0, depth + 1)
        .map((place) => this.places[place])
        .reverse();
    open.length = Math.min(depth, open.length);
  }

  private shows(): boolean {
    const { view, observer } = this;
    const hashes = `${view.hash()} ${observer.hash}`;
    if (hashes === this.lastHashes) return false;
    this.lastHashes = hashes;
    const lines = [...observer.report.lines, ...view.describe()];
    this.linesLeft -= lines.length;
    return lines.includes(this.line);
  }
}
