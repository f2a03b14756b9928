// Replaces what is behind `element.style` and a rule's `style`. jsdom's drops or mangles many values that browsers take,
// which would hide a difference, and parses every value anew, which is too slow for an animation.
import type { DeclarationList } from "css-tree";
import type { DOMWindow } from "jsdom";
import { defineAccessor, wrapMethods, wrapSetter } from "../shared/define.js";
import { showNumber } from "../shared/hash.js";
import { acceptCss, csstree } from "./css-validity.js";
import { type Impl, implPrototype, jsdomModule } from "./internals.js";
import { hooksOf } from "./patches.js";

interface Definition {
  name: string;
  styleDeclaration: string[];
  legacyAliasOf?: string;
  longhands?: string[];
}

const definitions: Map<string, Definition> = jsdomModule("../../generated/css-property-definitions");
const { supportedPropertyIndices, supportsPropertyIndex } = jsdomModule("../../generated/idl/utils");
const module = jsdomModule("css/CSSStyleProperties-impl");
const Original = module.implementation;

function canonical(name: string): string {
  return name.startsWith("--") ? name : (definitions.get(name.toLowerCase())?.legacyAliasOf ?? name.toLowerCase());
}

class Declarations extends Original {
  /** As the page wrote them, with what a browser would supply. */
  readonly #values = new Map<string, string>();
  readonly #owner: Impl;

  constructor(window: DOMWindow, args: unknown[], data?: { ownerNode?: Impl }) {
    super(window, args, data);
    this.#owner = data?.ownerNode;
  }

  get cssText(): string {
    const show = ([name, value]: [string, string]): string =>
      `${name}: ${value}${this._priorities.has(name) ? " !important" : ""};`;
    return Array.from(this.#values, show).join(" ");
  }

  set cssText(text: string | null) {
    this.#values.clear();
    this._priorities.clear();
    const list = csstree.parse(text ?? "", { context: "declarationList", parseValue: false }) as DeclarationList;
    for (const item of list.children.toArray()) {
      if (item.type !== "Declaration" || item.value.type !== "Raw") continue;
      const name = canonical(item.property);
      if (item.important || !this._priorities.has(name)) this.#put(name, item.value.value, Boolean(item.important));
    }
    this.#changed();
  }

  get length(): number {
    return this.#values.size;
  }

  get [supportedPropertyIndices](): Iterable<number> {
    return Array(this.length).keys();
  }

  [supportsPropertyIndex](index: number): boolean {
    return index < this.length;
  }

  item(index: number): string {
    return [...this.#values.keys()][index] ?? "";
  }

  getPropertyValue(name: string): string {
    return this.#values.get(canonical(name)) ?? "";
  }

  setProperty(given: string, value: string, priority = ""): void {
    if (value === "") this.removeProperty(given);
    else if (this.#put(canonical(given), value, priority !== "")) this.#changed();
  }

  removeProperty(name: string): string {
    const value = this.getPropertyValue(name);
    this.#remove(canonical(name));
    this.#changed();
    return value;
  }

  /** What a page gets when it reads `style.color`: the browser's spelling, and the parts of shorthands. */
  read(name: string): string {
    const value = this.getPropertyValue(name);
    const [, number, unit] = /^(-?[\d.]+)([a-z%]+)$/.exec(value) ?? [];
    if (number) return showNumber(+number) + unit;
    const parsed = new Original(this._globalObject, [], {});
    parsed.cssText = this.cssText;
    return parsed.getPropertyValue(name) || value;
  }

  #put(name: string, given: string, important: boolean): boolean {
    const value = acceptCss(name, given, this._globalObject._document.compatMode === "BackCompat");
    if (!value) return false;
    this.#remove(name);
    this.#values.set(name, value);
    if (important) this._priorities.set(name, "important");
    return true;
  }

  #remove(name: string): void {
    this.#values.delete(name);
    this._priorities.delete(name);
    for (const part of definitions.get(name)?.longhands ?? []) this.#remove(part);
  }

  #changed(): void {
    const owner = this.#owner;
    if (!owner) hooksOf.get(this._globalObject)?.onRuleChange();
    else if (!owner._settingCssText) {
      owner._settingCssText = true;
      owner.setAttributeNS(null, "style", this.cssText);
      owner._settingCssText = false;
    }
  }
}

for (const { name, styleDeclaration } of definitions.values()) {
  for (const spelling of name === "float" ? [name, "cssFloat"] : styleDeclaration) {
    const read = (style: Declarations): string => style.read(canonical(name));
    defineAccessor(Declarations.prototype, spelling, read, (style, value) => style.setProperty(name, value));
  }
}

module.implementation = new Proxy(Original, {
  construct: (_, [window, args, data]) =>
    hooksOf.has(window) && !data?.computed ? new Declarations(window, args, data) : new Original(window, args, data),
});

const RULE_METHODS = ["insertRule", "deleteRule", "addRule", "removeRule", "appendRule", "replaceSync"];
for (const name of ["CSSStyleSheet", "CSSGroupingRule", "CSSKeyframesRule"]) {
  wrapMethods(implPrototype(`css/${name}`), RULE_METHODS, (call, holder, args) => {
    hooksOf.get(holder._globalObject)?.onRuleChange();
    return call(...args);
  });
}
for (const [name, member] of Object.entries({ CSSStyleRule: "selectorText", MediaList: "mediaText" })) {
  wrapSetter(implPrototype(`css/${name}`), member, (holder: Impl, value, write) => {
    hooksOf.get(holder._globalObject)?.onRuleChange();
    write(value);
  });
}
