/** Node 20 optimises code that has run only a little, which costs more processor time than it saves. This makes it wait. */
export const V8_FLAGS: string[] = process.versions.node.startsWith("20.") ? ["--interrupt-budget=2000000"] : [];
