/**
 * Shortens the statements of a shader: inlines constants, and locals and functions that are used once, joins declarations
 * and drops braces. No rule depends on how a name or a number is spelt, so two spellings of one shader stay alike.
 */
import { coarseNames, FLOATING, hasOnePrecision, hasOwnPrecision } from "./glsl-precision.js";
import { tokenizeGlsl, withoutComments } from "./glsl-tokens.js";

const TYPE = /^(?:float|int|uint|bool|[ibu]?vec[234]|mat[234](?:x[234])?)$/;
const QUALIFIER = /^(?:const|uniform|attribute|varying|in|out|highp|mediump|lowp|flat)$/;
const STORING = /^(?:[-+*/%&|^]?=|<<=|>>=|\+\+|--)$/;
/** Before version 300, a variable may have such a name. */
const NEWER_TYPE = /^(?:uint|uvec[234]|mat[234]x[234])$/;
/** Inlining could move a derivative into a branch, and `modf` stores to an argument. */
const DELICATE = /^(?:dFd[xy]|fwidth|modf)$/;
/** From the loosest to the tightest. */
const OPERATORS = ["? :", "||", "^^", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %", "! ~"];
const LEVELS = new Map(OPERATORS.flatMap((group, level) => group.split(" ").map((text) => [text, level] as const)));

const isName = (token = ""): boolean => /^[A-Za-z_]/.test(token);
/** A field is one token with its dot, so that nothing takes it for a variable. */
const isField = (token = ""): boolean => /^\.[A-Za-z]/.test(token);
const nesting = (token: string): number => Number(/^[([{]$/.test(token)) - Number(/^[)\]}]$/.test(token));

/** The first of some tokens from `start` on that is outside all brackets, or else the bracket that closes around them. */
function find(tokens: readonly string[], start: number, ...wanted: string[]): number {
  let depth = 0;
  for (let at = start; at < tokens.length; at++) {
    if (depth === 0 && wanted.includes(tokens[at])) return at;
    depth += nesting(tokens[at]);
    if (depth < 0) return at;
  }
  return tokens.length;
}

interface Declaration {
  start: number;
  /** The qualifiers and the type. */
  head: string[];
  /** Where its semicolon is. */
  end: number;
  isGlobal: boolean;
}

/** The statements that declare variables, apart from those in a loop's head. */
function declarationsIn(tokens: readonly string[]): Declaration[] {
  const found: Declaration[] = [];
  const open: string[] = [];
  for (const [start, token] of tokens.entries()) {
    if (open.at(-1) !== "(" && (start === 0 || /^[;{}]$/.test(tokens[start - 1]))) {
      let type = start;
      while (QUALIFIER.test(tokens[type])) type++;
      if (TYPE.test(tokens[type]) && isName(tokens[type + 1]) && tokens[type + 2] !== "(") {
        const head = tokens.slice(start, type + 1);
        found.push({ start, head, end: find(tokens, type, ";"), isGlobal: open.length === 0 });
      }
    }
    if (nesting(token) > 0) open.push(token);
    else if (nesting(token) < 0) open.pop();
  }
  return found;
}

/** `float a, b;` → `float a; float b;` */
function splitOne(tokens: string[]): string[] | undefined {
  for (const { start, head, end } of declarationsIn(tokens)) {
    let comma = find(tokens, start, ",", ";", "?");
    // A comma between `?` and `:` is an operator.
    for (let open = 0; comma < end && (open > 0 || tokens[comma] !== ","); ) {
      open += Number(tokens[comma] === "?") - Number(tokens[comma] === ":");
      comma = find(tokens, comma + 1, ",", ";", "?", ":");
    }
    if (comma < end) return tokens.toSpliced(comma, 1, ";", ...head);
  }
  return undefined;
}

/** `float a; float b;` → `float a, b;` */
function joinOne(tokens: string[]): string[] | undefined {
  const all = declarationsIn(tokens);
  const next = all.find(
    (it, index) => all[index - 1]?.end === it.start - 1 && `${all[index - 1].head}` === `${it.head}`,
  );
  return next && tokens.toSpliced(next.start - 1, next.head.length + 1, ",");
}

/** `if (a) { b = 1.; }` → `if (a) b = 1.;` */
function unbraceOne(tokens: string[]): string[] | undefined {
  for (const [at, token] of tokens.entries()) {
    const isHead = /^(?:if|for|while)$/.test(token) && tokens[at + 1] === "(";
    const open = isHead ? find(tokens, at + 2) + 1 : at + 1;
    if ((!isHead && token !== "else") || tokens[open] !== "{") continue;
    const close = find(tokens, open + 1);
    const body = tokens.slice(open + 1, close);
    const declares = TYPE.test(body[0]) || QUALIFIER.test(body[0]);
    // An inner `if` could take an `else` that follows.
    if (!declares && !body.includes("{") && find(body, 0, ";") === body.length - 1 && !body.includes("if"))
      return tokens.toSpliced(close, 1).toSpliced(open, 1);
  }
  return undefined;
}

/** The operator that stores to the variable at a place, as an index, or -1. A declaration counts as a store. */
function storeAt(tokens: readonly string[], at: number): number {
  const isPrefixed = TYPE.test(tokens[at - 1]) || /^(?:\+\+|--|\])$/.test(tokens[at - 1]);
  if (isPrefixed && isName(tokens[at])) return at - 1;
  let next = at + 1;
  while (isField(tokens[next]) || tokens[next] === "[")
    next = (isField(tokens[next]) ? next : find(tokens, next + 1)) + 1;
  return STORING.test(tokens[next]) ? next : -1;
}

/** The names in the global declarations of anything but constants, inputs and functions, whatever their form. */
function changeableGlobals(tokens: readonly string[]): Set<string> {
  const names = new Set<string>();
  for (let start = 0; start < tokens.length; ) {
    const end = find(tokens, start, ";", "{");
    const words = tokens.slice(start, find(tokens, start, ";", "{", "="));
    const isFixed = words.some((word) => /^(?:const|uniform|attribute|in|precision|\()$/.test(word));
    const declared = isFixed ? [] : tokens.slice(start, end);
    for (const [at, word] of declared.entries())
      if (isName(word) && !TYPE.test(word) && /^[=,[]$/.test(declared[at + 1] ?? ",")) names.add(word);
    start = (tokens[end] === "{" ? find(tokens, end + 1) : end) + 1;
  }
  return names;
}

/** Whether a call of one of the shader's own functions may change anything, or a store may hide in an odd form. */
function hasHiddenStores(tokens: readonly string[]): boolean {
  const names = changeableGlobals(tokens);
  const main = tokens.findIndex((token, at) => token === "main" && tokens[find(tokens, at + 2) + 1] === "{");
  const mainEnd = find(tokens, find(tokens, main + 2) + 2);
  return tokens.some((token, at) => {
    const isOutside = at < main || at > mainEnd;
    const isShared = (names.has(token) && !TYPE.test(tokens[at - 1])) || token.startsWith("gl_");
    if (isOutside && (token === "discard" || (isShared && storeAt(tokens, at) >= 0))) return true;
    if (/^(?:out|inout)$/.test(token)) return token === "inout" || /^(?:[(,]|const)$/.test(tokens[at - 1]);
    // `for (float a = 0., b; …)` declares a variable with nothing to show it.
    if (token === "for") return /, \w+ [,;]/.test(tokens.slice(at, find(tokens, at + 2, ";") + 1).join(" "));
    // `(a).x = 1.` and `++(a)`
    if (token === ")") return storeAt(tokens, at) > at;
    return /^(?:\+\+|--)$/.test(token) && tokens[at + 1] === "(";
  });
}

/** A value as it must be written between two tokens. */
function fitted(value: string[], before: string, after: string): string[] {
  const outer = value.filter(
    (_, at) => LEVELS.has(value[at]) && value.slice(0, at).reduce((depth, it) => depth + nesting(it), 0) === 0,
  );
  const level = Math.min(...outer.map((token) => LEVELS.get(token) as number));
  // A sign binds more tightly than a product.
  const left = /^[-+]$/.test(before) ? (LEVELS.get("*") as number) : (LEVELS.get(before) ?? -1);
  const right = isField(after) || after === "[" ? OPERATORS.length : (LEVELS.get(after) ?? -1);
  return level > left && level >= right && (level > 0 || right < 0) ? value : ["(", ...value, ")"];
}

/** Where the statement around a place starts and ends. */
function statementAt(tokens: readonly string[], at: number): [start: number, end: number] {
  let [start, end] = [at, at];
  while (start > 0 && !/^[;{}]$/.test(tokens[start - 1])) start--;
  while (end < tokens.length && !/^[;{]$/.test(tokens[end])) end++;
  return [start, end];
}

function isInIndex(tokens: readonly string[], at: number): boolean {
  const close = find(tokens, at, ";", "{");
  return tokens[close] === "]" || (tokens[close] === ")" && isInIndex(tokens, close + 1));
}

/** Whether the statement around a place reads one of some names. */
function readsAny(tokens: readonly string[], at: number, names: ReadonlySet<string>): boolean {
  const [start, end] = statementAt(tokens, at);
  return tokens.slice(start, end).some((token, index) => names.has(token) && storeAt(tokens, start + index) < 0);
}

/** Whether the variables of a value are the same at a later place, which runs at most once. */
function reaches(tokens: readonly string[], value: readonly string[], from: number, to: number): boolean {
  const [start, end] = statementAt(tokens, to);
  const names = value.filter(isName);
  // One of the shader's own functions may read any global.
  const isDefined = (token: string, at: number): boolean =>
    names.includes(token) && tokens[at + 1] === "(" && tokens[find(tokens, at + 2) + 1] === "{";
  if (tokens.some(isDefined)) names.push(...changeableGlobals(tokens), ...tokens.filter((it) => it.startsWith("gl_")));
  for (let at = from; at < end; at++) {
    if (/^(?:for|while|do|switch|case)$/.test(tokens[at])) return false;
    const store = names.includes(tokens[at]) && !TYPE.test(tokens[at]) ? storeAt(tokens, at) : -1;
    // The assignment that a statement starts with comes after all that it reads, unless a comma follows.
    const isLast =
      at === start && store > at && store < to && tokens[store].endsWith("=") && find(tokens, store, ",", ";") === end;
    if (store >= 0 && !isLast) return false;
  }
  return true;
}

/** `const int STEPS = 48; … i < STEPS` → `i < 48`, and `float d = f(p); c = d * 2.;` → `c = f(p) * 2.;` */
function inlineOne(tokens: string[], isNewer: boolean): string[] | undefined {
  const coarse = coarseNames(tokens, isNewer);
  for (const { start, head, end, isGlobal } of declarationsIn(tokens)) {
    const [name, sign, ...value] = tokens.slice(start + head.length, end);
    const isConstant = head.length === 2 && head[0] === "const";
    if (sign !== "=" || !(isConstant || (head.length === 1 && !isGlobal))) continue;
    if (value.some((token) => STORING.test(token) || token === name)) continue;
    const scope = find(tokens, end);
    const reads = [...tokens.keys()].filter((at) => at > end && at < scope && tokens[at] === name);
    if (reads.some((at) => storeAt(tokens, at) >= 0 || tokens[at + 1] === "(")) continue;
    const hasVariables = value.some((token) => isName(token) && !TYPE.test(token));
    const isShort = value.length === 1 && !hasVariables && String(Number(value[0])).replace(/^0\./, ".").length <= 3;
    if (reads.length !== 1 && !isShort) continue;
    // An index that has become a constant is checked by the compiler.
    if (!isConstant && (/int/.test(head[0]) || reads.some((at) => isInIndex(tokens, at)))) continue;
    const lifts = FLOATING.test(head[head.length - 1]) && [end, ...reads].some((at) => readsAny(tokens, at, coarse));
    if (lifts && !hasOwnPrecision(tokens, value, coarse)) continue;
    // A constant's names are constants too, so only a new variable of the same name can be stored to.
    const isHidden = (token: string, at: number): boolean =>
      at > end && isName(token) && !TYPE.test(token) && value.includes(token) && storeAt(tokens, at) >= 0;
    if (hasVariables && (isConstant ? tokens.some(isHidden) : !reaches(tokens, value, end, reads[0]))) continue;
    const result = [...tokens];
    for (const at of reads.reverse()) result.splice(at, 1, ...fitted(value, tokens[at - 1], tokens[at + 1]));
    return result.toSpliced(start, end + 1 - start);
  }
  return undefined;
}

/** The parts of a list in brackets, from the place after the one that opens it. */
function itemsAt(tokens: readonly string[], start: number): string[][] {
  const end = find(tokens, start, ",");
  const rest = tokens[end] === "," ? itemsAt(tokens, end + 1) : [];
  return end > start ? [tokens.slice(start, end), ...rest] : [];
}

interface Formula {
  name: string;
  /** Where its definition starts, and the place after it. */
  start: number;
  end: number;
  parameters: string[];
  value: string[];
}

/**
 * The functions that only return one expression, from floats to floats. A whole number that has become a constant
 * would be checked by the compiler, as an index or a divisor.
 */
function formulasIn(tokens: readonly string[]): Formula[] {
  return [...tokens.entries()].flatMap(([start, type]) => {
    const name = tokens[start + 1];
    if (!FLOATING.test(type) || tokens[start + 2] !== "(" || !/^[;}]$/.test(tokens[start - 1] ?? ";")) return [];
    const open = find(tokens, start + 3) + 1;
    const end = find(tokens, open + 1, ";");
    if (`${tokens.slice(open, open + 2)}` !== "{,return" || tokens[end + 1] !== "}") return [];
    const parameters = itemsAt(tokens, start + 3);
    if (!parameters.every((words) => words.length === 2 && FLOATING.test(words[0]))) return [];
    // A name that the language has too may mean the language's function.
    if (tokenizeGlsl(name)[0].type !== "identifier") return [];
    return {
      name,
      start,
      end: end + 2,
      parameters: parameters.map(([, it]) => it),
      value: tokens.slice(open + 2, end),
    };
  });
}

/** `float f(vec2 p) { return p.x * p.y; } … f(q)` → `q.x * q.y`, for a function that is called once. */
function inlineCall(tokens: string[], isNewer: boolean): string[] | undefined {
  const coarse = coarseNames(tokens, isNewer);
  for (const { name, start, end, parameters, value } of formulasIn(tokens)) {
    const [, at, other] = [...tokens.keys()].filter((index) => tokens[index] === name);
    if (!(at >= end) || other || tokens[at + 1] !== "(" || TYPE.test(tokens[at - 1]) || isInIndex(tokens, at)) continue;
    const given = itemsAt(tokens, at + 2);
    const parts = [value, ...given];
    const isCopied = (argument: string[], index: number): boolean =>
      argument.length > 1 && value.filter((token) => token === parameters[index]).length > 1;
    if (given.length !== parameters.length || given.some(isCopied) || find(value, 0, ",") < value.length) continue;
    if (parts.flat().some((token) => STORING.test(token) || token === "[")) continue;
    const globals = value.filter((token) => isName(token) && !TYPE.test(token) && !parameters.includes(token));
    if (tokens.some((token, index) => index >= end && globals.includes(token) && storeAt(tokens, index) >= 0)) continue;
    const names = [...globals, ...given.flat().filter(isName)];
    if (!reaches(tokens, names, statementAt(tokens, at)[0], at)) continue;
    const lifts = readsAny(tokens, at, coarse) || value.some((token) => coarse.has(token));
    if (lifts && !parts.every((part) => hasOwnPrecision(tokens, part, coarse))) continue;
    const filled = value.flatMap((token, index) => {
      const argument = given[parameters.indexOf(token)];
      return argument ? fitted(argument, value[index - 1], value[index + 1]) : token;
    });
    const after = find(tokens, at + 2) + 1;
    const result = tokens.toSpliced(at, after - at, ...fitted(filled, tokens[at - 1], tokens[after]));
    return result.toSpliced(start, end - start);
  }
  return undefined;
}

function repeat(tokens: string[], step: (tokens: string[]) => string[] | undefined): string[] {
  let result = tokens;
  for (let next = step(result); next; next = step(result)) result = next;
  return result;
}

/** Each step goes over the whole shader. */
const MOST_TOKENS = 3000;

/** A shader that means the same. One with macros, structures or anything else that is not understood is left as it is. */
export function simplifyGlsl(source: string): string {
  const plain = withoutComments(source);
  if (plain === undefined) return source;
  const [header] = /^(?:\s*#[ \t]*(?:version|extension)\b.*\n)*/.exec(plain) as RegExpExecArray;
  const code = plain.slice(header.length);
  const all = tokenizeGlsl(code).map(({ value }) => value);
  if (/[^\w\s.,;:?(){}[\]<>=!&|^~%*/+-]|\b(?:struct|layout)\b|\buniform\s+\w+\s*\{/.test(code) || all.join("") !== code)
    return source;
  const given = all
    .filter((token) => token.trim())
    .join(" ")
    .replaceAll(" . ", " .")
    .split(" ");
  if (given.length > MOST_TOKENS || !given.includes("main")) return source;
  const isNewer = /version\s+3/.test(header);
  if (!isNewer && given.some((token) => NEWER_TYPE.test(token))) return source;
  let tokens = repeat(given, splitOne);
  if (hasOnePrecision(tokens) && !tokens.some((token) => DELICATE.test(token)) && !hasHiddenStores(tokens))
    tokens = repeat(tokens, (current) => inlineOne(current, isNewer) ?? inlineCall(current, isNewer));
  tokens = repeat(repeat(tokens, unbraceOne), joinOne);
  return `${tokens}` === `${given}` ? source : header + tokens.join(" ");
}
