import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { memberBytes, unzipFiles, zipFiles } from "../../src/pack/containers/zip";

const bytes = (text) => new TextEncoder().encode(text);
const texts = (files) => [...files].map(([name, data]) => [name, Buffer.from(data).toString()]);

test("another reader finds every member, and the zip has no spare byte", async () => {
  const files = Object.entries({ "index.html": "<p>", "bïld/€.png": "x", empty: "" });
  const zip = await zipFiles(files, "quick");
  expect(texts(Object.entries(unzipSync(zip)))).toEqual(files);
  expect(texts(unzipFiles(zip))).toEqual(files);
  expect(zip.length).toBe(files.reduce((sum, [name, text]) => sum + memberBytes(name) + text.length, 22));
});

test("folders are skipped, and backslashes are read as slashes", () => {
  expect(texts(unzipFiles(zipSync({ "a/": bytes(""), "a\\b": bytes("c") })))).toEqual([["a/b", "c"]]);
});

test.each(["../a", "a/../../b", "/a", "C:/a", "..\\a"])("the name %s is refused", async (name) => {
  expect(() => unzipFiles(zipSync({ [name]: bytes("") }))).toThrow(/leads outside/);
  await expect(zipFiles([[name, ""]], "quick")).rejects.toThrow(/leads outside/);
});

test("the limit is on all members together", () => {
  const zip = zipSync({ a: new Uint8Array(60), b: new Uint8Array(60) });
  expect(() => unzipFiles(zip, 100)).toThrow(/limit of 100 bytes/);
});

test("a zip with something before it is read, as unzip reads it", async () => {
  const zip = await zipFiles(new Map([["index.html", Buffer.from("<p>hello")]]), "quick");
  const files = unzipFiles(Buffer.concat([Buffer.from("\n"), zip]));
  expect(Buffer.from(files.get("index.html")).toString()).toBe("<p>hello");
});
