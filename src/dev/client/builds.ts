import type { DevState, View } from "../state.js";

/** One build of one program. */
export interface Build {
  view: View;
  /** Empty if there is nothing to run. */
  revision: string;
  program: string;
}

/**
 * Chooses between the two builds. Nothing can stop an endless loop in the packed one, whose bytes are the entry's own,
 * so the readable one stands in until it has run the same program without one.
 */
export class Builds {
  wanted: View = location.hash === "#packed" ? "packed" : "readable";
  private safe: string | undefined;
  private endless: string | undefined;

  want(view: View): void {
    this.wanted = view;
    history.replaceState(null, "", view === "packed" ? "#packed" : location.pathname);
  }

  choose({ revisions, program }: DevState): Build {
    const view = this.wanted === "packed" && revisions.packed && program === this.safe ? "packed" : "readable";
    return { view, revision: revisions[view], program };
  }

  /** Why the build that runs is not the one that is wanted. */
  excuse({ view, program }: Build): string | undefined {
    if (view === this.wanted) return undefined;
    return `The readable build runs until ${program === this.endless ? "its loop ends" : "the packed one is ready"}.`;
  }

  ranWell({ program }: Build): void {
    if (program !== this.endless) this.safe = program;
  }

  ranEndlessly({ program }: Build): void {
    this.endless = program;
    this.safe = undefined;
  }

  /** For when loops are given more time. */
  forgive(): void {
    this.endless = undefined;
  }
}
