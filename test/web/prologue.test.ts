import { expect, test } from "vitest";
import { withFirst } from "../../src/support/web/prologue";

test.each([
  ["<canvas>", "*<canvas>"],
  ["\uFEFF<p>é", "\uFEFF*<p>é"],
  ["\uFEFF\n<!DOCTYPE html><p>", "\uFEFF\n<!DOCTYPE html>*<p>"],
  ["<!-- a -> b\n--><!doctype html><p>", "<!-- a -> b\n--><!doctype html>*<p>"],
])("markup goes after the BOM and the doctype of %j", (page, expected) => {
  expect(withFirst("*", Buffer.from(page)).toString()).toBe(expected);
});
