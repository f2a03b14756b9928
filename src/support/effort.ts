export const EFFORTS = ["quick", "normal", "max"] as const;

/** How many steps a search takes. Never a length of time, so that a seed gives the same bytes on any machine. */
export type Effort = (typeof EFFORTS)[number];
