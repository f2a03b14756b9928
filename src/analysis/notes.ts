/**
 * What the analyses have found out about each node. It rides on the node, where it is found several times faster than
 * in a map. A tree has one analysis at a time: making a new `Scopes` for it outdates the notes of the last.
 */
import type { Node } from "../syntax/ast.js";
import type { Activity } from "./flow/activity.js";
import type { Value } from "./flow/sites.js";

type Noted = Node & { notes?: Notes };

export class Notes {
  parent: Node | undefined;
  role: "write" | "update" | "binding" | undefined;
  value: Value | undefined;
  activity: Activity | undefined;
  use: number | undefined;
  /** False for a node that a pass has made since. */
  isAnalysed = false;
  isCall = false;
  isGuarded = false;

  constructor(
    readonly node: Node,
    readonly edition: number,
  ) {}
}

let editions = 0;

export class NoteBook {
  private readonly edition = ++editions;

  /** False once another analysis, perhaps of the same nodes, has been started. */
  get isLatest(): boolean {
    return this.edition === editions;
  }

  find(node: Node): Notes | undefined {
    const notes = (node as Noted).notes;
    // Spreading a node into a new one copies this field too.
    return notes !== undefined && notes.edition === this.edition && notes.node === node ? notes : undefined;
  }

  open(node: Node): Notes {
    let notes = this.find(node);
    if (!notes) {
      notes = new Notes(node, this.edition);
      (node as Noted).notes = notes;
    }
    return notes;
  }
}
