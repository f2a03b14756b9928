/** What passes between the fuzzer and the player that runs in the browser. */

/** One thing that the user does, or the browser does to the page. */
export interface Step {
  /** The type of the event that the step is named for, or "timers" to let time pass. */
  type: string;
  /** The id of the element that the step aims at. Without one, `pick` chooses among all the elements. */
  id?: string;
  /** Chooses the key, the place and so on. */
  pick: number;
}

/** What a page meets: the storage left by an earlier visit, and the input. */
export interface Session {
  storage: Record<string, string>;
  steps: Step[];
}

export interface Played {
  /** What could be observed after loading and after each step, as lines. */
  views: string[][];
  /** An error of the engine's own that nothing caught. It ends the session, and its step has no view. */
  error?: string;
}
