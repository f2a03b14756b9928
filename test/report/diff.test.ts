import { expect, test } from "vitest";
import { formatDiffMarkdown } from "../../src/cli/terminal/diff";

test("names and refs stay text in Markdown", () => {
  const entries = [{ name: "a|b <i> *c*_[d]`&", before: 2, after: 1, change: -1 }];
  expect(formatDiffMarkdown({ ref: "HEAD~1", entries }).split("\n")).toEqual([
    "| Entry | HEAD\\~1 | Now | Change |",
    "| :-- | --: | --: | --: |",
    "| a\\|b \\<i\\> \\*c\\*\\_\\[d\\]\\`\\& | 2 | 1 | -1 |",
  ]);
});
