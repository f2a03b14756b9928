export { comparePages } from "./compare.js";
export { parseReplay } from "./file-format.js";
export { readReplay, saveReplay } from "./files.js";
export { generateReplays } from "./generate.js";
export { Probe } from "./probe.js";
export { formatReplay } from "./shared/file-text.js";
export type { Input, Replay } from "./shared/format.js";
export type { Coverage, Page, Verdict } from "./verdict.js";
export { verifyPages } from "./verify.js";
