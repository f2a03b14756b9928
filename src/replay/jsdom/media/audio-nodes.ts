import type { DOMWindow } from "jsdom";
import { define, defineAccessor } from "../../shared/define.js";
import { addHandler } from "../handlers.js";
import type { Observer } from "../observer.js";
import { SampleBuffer } from "./audio-buffer.js";
import { finite, type Graph } from "./audio-graph.js";
import { COMMON_PROPERTIES, KINDS, type Kind } from "./audio-kinds.js";
import { AudioParam } from "./audio-param.js";
import { runProcessor, startSource, stopSource } from "./audio-sources.js";
import { Unit } from "./audio-unit.js";

export type NodeClass = new (context: object, options?: object) => EventTarget;

/** The implementation behind the nodes and the contexts that pages hold. */
const units = new WeakMap<object, Unit>();
export const graphs = new WeakMap<object, Graph>();

function unitOf(node: unknown): Unit {
  const unit = units.get(node as object);
  if (!unit) throw new TypeError("This is not an audio node or parameter.");
  return unit;
}

export function toSamples(values: unknown): Float32Array {
  return Float32Array.from(values as number[], finite);
}

function accept(name: string, initial: unknown, given: unknown, present: unknown): unknown {
  if (Array.isArray(initial)) return initial.includes(String(given)) ? String(given) : present;
  if (typeof initial === "number") return finite(given);
  if (typeof initial === "boolean") return Boolean(given);
  if (given === null || given === undefined) return null;
  if (name !== "buffer") return toSamples(given);
  if (!(given instanceof SampleBuffer)) throw new TypeError("This is not an AudioBuffer.");
  return given;
}

function addProperties(prototype: object, properties: Kind["properties"] = {}): void {
  for (const [name, allowed] of Object.entries(properties)) {
    const initial = Array.isArray(allowed) ? allowed[0] : allowed;
    const read = (node: object): unknown => unitOf(node).properties.get(name) ?? initial;
    defineAccessor(prototype, name, read, (node, given) => {
      const unit = unitOf(node);
      const value = accept(name, allowed, given, read(node));
      if (name === "buffer" && value && read(node) && unit.kind === "AudioBufferSource") {
        throw new DOMException("A source's buffer can be set only once.", "InvalidStateError");
      }
      if (value === initial) unit.properties.delete(name);
      else unit.properties.set(name, value);
      unit.touch();
    });
  }
}

function portOf(target: unknown, output = 0, input = 0): string {
  const param = [...unitOf(target).params].find(([, param]) => param === target)?.[0];
  const numbers = output >>> 0 || input >>> 0 ? `output ${output >>> 0} to input ${input >>> 0} of ` : "";
  return numbers + (param ? `${param} of ` : "");
}

/** The members that only one kind has. */
function extrasOf(name: string, observer: Observer): object & ThisType<Record<string, AudioParam & number>> {
  const unmodelled = (): void => observer.unmodelled("reading sound back with an AnalyserNode");
  if (name === "Oscillator") {
    return {
      setPeriodicWave(wave: { terms: unknown }) {
        unitOf(this).properties.set("type", wave.terms);
        unitOf(this).touch();
      },
    };
  }
  if (name === "Panner") {
    return {
      setPosition(...place: number[]) {
        for (const [index, axis] of [..."XYZ"].entries()) this[`position${axis}`].value = place[index];
      },
    };
  }
  if (name !== "Analyser") return {};
  return {
    get frequencyBinCount() {
      return this.fftSize / 2;
    },
    getByteFrequencyData: unmodelled,
    getFloatFrequencyData: unmodelled,
    getByteTimeDomainData: unmodelled,
    getFloatTimeDomainData: unmodelled,
  };
}

/** Makes a window's own node classes, by kind. */
export function createNodeClasses(window: DOMWindow, observer: Observer): Record<string, NodeClass> {
  class AudioNode extends window.EventTarget {
    readonly #context: object;

    constructor(name: string, context: object, options: Record<string, unknown>) {
      super();
      const graph = graphs.get(context);
      if (!graph) throw new TypeError("This is not an AudioContext.");
      const unit = new Unit(name, graph);
      units.set(this, unit);
      this.#context = context;
      const { params = {}, properties } = KINDS[name];
      for (const [key, initial] of Object.entries(params)) {
        const param = new AudioParam(unit, initial);
        unit.params.set(key, param);
        units.set(param, unit);
        if (options[key] !== undefined) param.setValueAtTime(options[key], 0);
      }
      for (const key of Object.keys({ ...COMMON_PROPERTIES, ...properties })) {
        if (options[key] !== undefined) Reflect.set(this, key, options[key]);
      }
      if (options.periodicWave) unit.properties.set("type", Object(options.periodicWave).terms);
    }

    get context(): object {
      return this.#context;
    }

    connect(target: unknown, output?: number, input?: number): unknown {
      const [from, unit, port] = [unitOf(this), unitOf(target), portOf(target, output, input)];
      if (unit.graph !== from.graph) throw new DOMException("The nodes are of two contexts.", "InvalidAccessError");
      const isParam = target instanceof AudioParam;
      if (!isParam && KINDS[unit.kind].isSource) throw new DOMException("A source has no input.", "IndexSizeError");
      if (unit.kind === "ScriptProcessor") unit.properties.set("fed", true);
      if (!from.links.some((link) => link.unit === unit && link.port === port)) from.links.push({ unit, port });
      from.touch();
      if (from.kind === "ScriptProcessor") runProcessor(window, this, from, observer);
      return isParam ? undefined : target;
    }

    disconnect(target?: unknown): void {
      const from = unitOf(this);
      from.links = typeof target === "object" ? from.links.filter(({ unit }) => unit !== unitOf(target)) : [];
      from.touch();
    }
  }
  addProperties(AudioNode.prototype, COMMON_PROPERTIES);

  function createClass(name: string, { params = {}, properties, isSource }: Kind): NodeClass {
    class Node extends AudioNode {
      constructor(context: object, options?: object) {
        super(name, context, Object(options));
      }
    }
    const { prototype } = Node;
    addProperties(prototype, properties);
    define(prototype, extrasOf(name, observer));
    for (const param of Object.keys(params)) defineAccessor(prototype, param, (node) => unitOf(node).params.get(param));
    if (name === "ScriptProcessor") addHandler(window, prototype, "onaudioprocess");
    if (!isSource) return Node;
    addHandler(window, prototype, "onended");
    define(prototype, {
      start(when: unknown = 0, ...part: unknown[]) {
        startSource(window, this, unitOf(this), when, part);
      },
      stop(when: unknown = 0) {
        stopSource(window, this, unitOf(this), when);
      },
    });
    return Node;
  }
  return Object.fromEntries(Object.entries(KINDS).map(([name, kind]) => [name, createClass(name, kind)]));
}
