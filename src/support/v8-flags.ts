/** Node 20 optimises too early and inlines too much, which costs a short build more time than it saves. */
const RESTRAINTS = ["--interrupt-budget=1000000", "--max-inlined-bytecode-size-cumulative=200"];
export const V8_FLAGS: string[] = process.versions.node.startsWith("20.") ? RESTRAINTS : [];
