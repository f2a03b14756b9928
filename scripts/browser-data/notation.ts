// Writes a member of an interface in the notation of src/analysis/browser/interfaces.ts.
import type { Argument, IDLTypeDescription } from "webidl2";
import { ENUMS, INTERFACES, type Member, TYPEDEFS } from "./definitions.js";

/** Signed integers count as fractions, since browsers have turned many a `long` of pixels into a `double`. */
const PRIMITIVES: [RegExp, string][] = [
  [/^unrestricted /, "number"],
  [/^(?:unsigned (?:long|short)|octet)$/, "count"],
  [/^(?:double|float|byte|short|long|(?:unsigned )?long long)$/, "finite"],
  [/^(?:DOM|USV|CSSOM)String$/, "string"],
  [/^boolean$/, "boolean"],
  [/^undefined$/, "void"],
  [/^(?:Float32|Uint8|Uint8Clamped|ImageData)Array$/, "<TypedArray>"],
];

export function tagOf(name: string): string {
  return name === "Window" ? "window" : `<${name}>`;
}

function typeOf(type: IDLTypeDescription, listed: ReadonlySet<string>): string {
  const name = type.idlType;
  if (typeof name !== "string") {
    // A trusted text is only ever passed in, and stands for its string.
    const [only, other] = name.filter(({ idlType }) => !/^Trusted/.test(String(idlType)));
    return type.union && !other && !type.nullable ? typeOf(only, listed) : "any";
  }
  // As the type of an attribute, and not of what getComputedStyle returns.
  if (name === "CSSStyleProperties" && type.type === "attribute-type") return "<InlineStyle>";
  const alias = TYPEDEFS.get(name);
  const primitive = ENUMS.has(name) ? "string" : PRIMITIVES.find(([pattern]) => pattern.test(name))?.[1];
  // Another window's members are not this one's globals.
  const object = listed.has(name) && name !== "Window" ? tagOf(name) : INTERFACES.has(name) ? "object" : "any";
  const result = primitive ?? (alias ? typeOf(alias, listed) : object);
  return type.nullable && result !== "any" && !result.endsWith("?") ? `${result}?` : result;
}

/** What a value is converted to as it goes in. */
function conversionOf(type: IDLTypeDescription): string {
  const name = typeOf(type, new Set()).replace(/^(?:count|finite)$/, "number");
  return /^(?:number|string|boolean)$|^string(?=\?)/.exec(name)?.[0] ?? "any";
}

function parameterOf({ idlType, optional, variadic, default: given }: Argument): string {
  const conversion = conversionOf(idlType);
  if (variadic) return `...${conversion}`;
  if (!optional) return conversion;
  if (given?.type === "string" && /^\w*$/.test(given.value) && conversion === "string")
    return `string="${given.value}"`;
  if (given?.type === "number" && conversion === "number") return `number=${Number(given.value)}`;
  return given?.type === "boolean" && conversion === "boolean" ? `boolean=${given.value}` : `${conversion}=`;
}

export function notationOf({ name, definition }: Member, listed: ReadonlySet<string>): string {
  if (definition.type === "const") return `${name}=${Number((definition.value as { value: string }).value)}`;
  const type = definition.idlType ? typeOf(definition.idlType, listed) : "any";
  if (definition.type === "operation") return `${name}(${definition.arguments.map(parameterOf)}):${type}`;
  const conversion = definition.readonly ? "any" : conversionOf(definition.idlType);
  return `${name}:${type}${conversion === "any" ? "" : `/${conversion}`}`;
}
