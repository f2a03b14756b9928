import type { DOMWindow } from "jsdom";
import { getOrInsert } from "../../support/maps.js";
import { defineAccessor, wrapMethods } from "../shared/define.js";
import { SVG_NAMESPACE } from "../shared/snapshot/svg.js";
import { MEMBERS } from "./members.js";
import type { Observer } from "./observer.js";
import { trap } from "./unmodelled.js";

const LENGTH = /^([cr]?[xy]|r|[xy][12]|width|height)$/;
const ROOT_LENGTHS = { x: 0, y: 0, width: 300, height: 150 };

/** Gives a prototype a read-only `SVGAnimatedLength`, through which a page can change the attribute. */
function addLength(prototype: Element, name: string, initial = 0): void {
  defineAccessor(prototype, name, (element) => {
    const baseVal = {
      get value(): number {
        return Number.parseFloat(element.getAttribute(name) ?? String(initial)) || 0;
      },
      set value(value: number) {
        element.setAttribute(name, String(+value));
      },
    };
    return { baseVal, animVal: baseVal, [Symbol.toStringTag]: "SVGAnimatedLength" };
  });
}

/** jsdom has one class for most SVG tags. Gives the function that adds its own tag's members to an element. */
export function installSvgElements(window: DOMWindow, observer: Observer): (element: Element) => void {
  for (const [name, initial] of Object.entries(ROOT_LENGTHS)) addLength(window.SVGSVGElement.prototype, name, initial);
  const prototypes = new Map<string, object>();

  function equip(element: Element): void {
    const tag = `<${element.localName}>`;
    const members = element.namespaceURI === SVG_NAMESPACE && MEMBERS.get(tag);
    if (!members) return;
    const subclass = (): object => {
      const prototype = Object.create(Object.getPrototypeOf(element));
      for (const member of members) {
        if (LENGTH.test(member.name) && !/^<t/.test(tag)) addLength(prototype, member.name);
        else if (!(member.name in prototype)) trap(prototype, `${tag}.`, member, observer);
      }
      return prototype;
    };
    Object.setPrototypeOf(element, getOrInsert(prototypes, tag, subclass));
  }

  wrapMethods(window.Document.prototype, ["createElementNS"], (call, _, args) => {
    const element = call(...args);
    equip(element);
    return element;
  });
  return equip;
}
