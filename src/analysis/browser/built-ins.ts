/** The members that Web IDL does not describe, in the notation of interfaces.ts. Every browser has them. */

const each = (names: string, signature: string): string => names.replace(/\w+/g, `$&${signature}`);

export const BUILT_INS: Record<string, string> = {
  Math: `
    ${each("E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2", "").replace(/\w+/g, (name) => `${name}=${Math[name as "PI"]}`)}
    ${each("abs acos acosh asin asinh atan atanh cbrt ceil clz32 cos cosh exp expm1 floor fround", "(number):number")}
    ${each("log log10 log1p log2 round sign sin sinh sqrt tan tanh trunc", "(number):number")}
    ${each("atan2 imul pow", "(number,number):number")} ${each("hypot max min", "(...number):number")} random():number`,
  Number: each("isFinite isInteger isNaN isSafeInteger", "(any):boolean"),
  String: each("fromCharCode fromCodePoint", "(...number):string"),
  Array: "isArray(any):boolean from(any,any=,any=):object",
  Object: `${each("keys values entries", "(any):object")} freeze(any):any assign(...any):any`,
  Date: "now():finite",
  JSON: "parse(any,any=):any stringify(any,any=,any=):any",
  console: each("log info warn error debug assert clear", "(...any):void"),

  "<string>": `
    at(number):any charAt(number):string charCodeAt(number):number codePointAt(number):any concat(...any):string
    ${each("endsWith includes startsWith", "(any,any=):boolean")} ${each("indexOf lastIndexOf", "(any,any=):finite")}
    ${each("padEnd padStart slice substr substring", "(number,any=):string")} repeat(number):string
    ${each("replace replaceAll", "(any,any):string")} split(any,any=):object match(any):any
    ${each("toLowerCase toUpperCase trim trimEnd trimStart", "():string")}
    ${each("toFixed toPrecision toString", "(any=):string")}`,
  "<TypedArray>": `
    length:count set(any,number=0):void ${each("fill subarray slice", "(any=,any=,any=):<TypedArray>")}
    ${each("map filter", "(any,any=):<TypedArray>")} forEach(any,any=):void sort(any=):<TypedArray> reverse():<TypedArray>`,
  /** An element's own style. A computed style has the same members, but reading them works the page's styles out. */
  "<InlineStyle>": "setProperty(string,any,any=):void removeProperty(string):string getPropertyValue(string):string",

  /** Methods of arrays, sets, maps, strings and promises, with what all objects that have the name agree on. */
  "<any>": `
    ${each("push unshift indexOf lastIndexOf findIndex", "(...any):finite")} charCodeAt(...any):number
    ${each("includes some every test startsWith endsWith", "(...any):boolean")}
    ${each("join charAt padEnd padStart substr substring toFixed toLowerCase toUpperCase trim", "(...any):string")}
    ${each("at pop shift slice splice concat reverse fill flat split repeat match exec", "(...any):any")}
    ${each("has get set add clear delete keys values entries subarray then catch finally", "(...any):any")}`,
};
