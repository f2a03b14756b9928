import type { Problem } from "../support/errors.js";
import { readText } from "../support/files.js";
import { unlessThrown } from "../support/unless-thrown.js";
import type { ShownProblem } from "./state.js";

/** A longer line is not one that a person wrote. */
const LONGEST_LINE = 400;

/** Adds the line that a problem points at, if its file can still be read. */
export function withExcerpt(problem: Problem): ShownProblem {
  const { file, line } = problem.place ?? {};
  const excerpt = file && line ? unlessThrown(() => readText(file).split("\n")[line - 1]) : undefined;
  return excerpt && excerpt.length <= LONGEST_LINE ? { ...problem, excerpt } : problem;
}
