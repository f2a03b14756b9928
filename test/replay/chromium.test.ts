import { afterEach, expect, test, vi } from "vitest";
import { findChromium, usualPlaces } from "../../src/replay/chromium/launch.js";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["linux", { PATH: "/usr/bin:/snap/bin" }, "/snap/bin/chromium"],
  ["darwin", {}, "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"],
  ["win32", { "PROGRAMFILES(X86)": "C:\\Old" }, "C:\\Old\\Microsoft\\Edge\\Application\\msedge.exe"],
])("looks where %s keeps browsers", (platform, env, place) => {
  expect(usualPlaces(platform, env)).toContain(place);
});

test("never runs a program from the working directory", () => {
  expect(usualPlaces("linux", { PATH: ":." }).filter((place) => !place.startsWith("/"))).toEqual([]);
});

test("GOLF_CHROMIUM names the browser, and a wrong name is not passed over", () => {
  vi.stubEnv("GOLF_CHROMIUM", process.execPath);
  expect(findChromium()).toBe(process.execPath);
  vi.stubEnv("GOLF_CHROMIUM", "no-such-browser");
  expect(findChromium).toThrow(/GOLF_CHROMIUM names no-such-browser.*\n.*Install Chrome/);
});
