/** The page's own timers, in milliseconds. */
export interface Waits {
  /** The longest delay of those that fired. */
  fired: number;
  /** The one with the longest delay of those that were still waiting at the end. */
  pending?: { delay: number; due: number };
}
