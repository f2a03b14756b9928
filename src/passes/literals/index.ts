import type { Pass } from "../pass.js";

/** The passes that shorten a literal by knowing what reads it. */
export const LITERALS: Pass[] = [];
