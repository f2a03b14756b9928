/** The program's event handlers: what they are passed, and whether changing the page can run one at once. */
import { isHandlerName, isQueued, tagOfEvent } from "../browser/events.js";
import { isA } from "../browser/interfaces.js";
import type { Elements } from "../elements.js";
import type { Environment } from "../environment.js";
import type { Heap } from "./heap.js";
import { HOST, isOnly, joinAll, mayBeObject, ofKinds, STRING, UNKNOWN, type Value } from "./value.js";

interface Surroundings {
  heap: Heap;
  elements: Elements;
  environment: Environment;
  isReflective: boolean;
  isRecording: boolean;
}

export class Listeners {
  private listensAtOnce = false;
  private mayFire: boolean | undefined;

  constructor(private readonly machine: Surroundings) {}

  /** What the handlers of an event are passed. */
  private eventOf(type: string): Value {
    const { elements, isReflective } = this.machine;
    const tag = tagOfEvent(type);
    if (!tag || isReflective) return UNKNOWN;
    // The program can fire any kind of event under any name, and Chromium's autofill fires key events that have no key.
    const isPlain = elements.spells("dispatchEvent") || (type.startsWith("key") && elements.mayHave("input"));
    return ofKinds(HOST, isPlain ? "<Event>" : tag);
  }

  /** Notes a listener for the events that a value names. The `load` of a window or an image waits for a task. */
  note(types: Value, target: string | undefined): void {
    const waits = (type: string): boolean =>
      isQueued(type) || (type === "load" && (target === "window" || target === "<HTMLImageElement>"));
    this.listensAtOnce ||= !isOnly(types, STRING) || !types.texts?.every(waits);
  }

  /** `addEventListener(types, listener)` */
  add(types: Value, listener: Value): void {
    const known = isOnly(types, STRING) ? types.texts : undefined;
    this.machine.heap.escapeAsCallback(listener, known ? joinAll(known.map((type) => this.eventOf(type))) : UNKNOWN);
  }

  /** `target.onclick = handler` */
  set(name: string, handler: Value, target: string | undefined): void {
    const { heap } = this.machine;
    if (isA(target, "<EventTarget>") && !this.isInText(name)) {
      heap.add(heap.field(heap.outside, name), handler);
      heap.escapeAsCallback(handler, this.eventOf(name.slice(2)));
    } else heap.store(heap.outside, name, handler);
  }

  /** A member with a computed name is read, and so the program may call any handler itself. */
  exposeAll(): void {
    const { heap } = this.machine;
    for (const [name, cell] of heap.fieldsOf(heap.outside)) if (isHandlerName(name)) heap.escape(heap.peek(cell));
  }

  /** Whether the page's own code, or code in one of the program's strings, may use a handler's property. */
  private isInText(name: string): boolean {
    return this.machine.environment.reserved.includes(name) || this.machine.elements.textWords.has(name);
  }

  private storesByComputedName(): boolean {
    return this.machine.isReflective || mayBeObject(this.machine.heap.outside.elements.value);
  }

  isHidden(name: string): boolean {
    return this.isInText(name) || this.storesByComputedName();
  }

  /** Whether changing the page may run one of the program's functions. This is settled once the values are. */
  get mayFireAtOnce(): boolean {
    const { isRecording, heap, environment, elements } = this.machine;
    if (!isRecording) return false;
    if (this.mayFire === undefined) {
      const copied = heap.sites.flatMap(({ escaped, fields }) => (escaped ? [...fields.keys()] : []));
      const names = [...copied, ...environment.reserved, ...elements.textWords];
      this.mayFire =
        this.listensAtOnce ||
        this.storesByComputedName() ||
        elements.textWords.has("script") ||
        names.some((name) => isHandlerName(name) && !isQueued(name.slice(2)));
    }
    return this.mayFire;
  }
}
