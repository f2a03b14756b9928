import { types } from "node:util";
import { hashBytes, showHash, showNumber } from "../hash.js";

/** An object of a recorded API, as the recorder knows it. */
export interface Handle {
  name: string;
  /** What the page has set on it, and the members it has read. */
  members: Map<string, unknown>;
}

/** What makes one recorded API differ from another. */
export interface Model {
  record(line: string): void;
  /** A member's value, or undefined for a stand-in that records its own use. */
  read?(handle: Handle, member: string): unknown;
  /** Whether `with` should find this member. */
  has?(member: string): boolean;
  /** Describes an argument that the recorder does not know, such as a canvas. */
  describe?(value: object): string | undefined;
  unmodelled?(name: string): void;
}

const MAX_DEPTH = 4;

/**
 * Makes stand-ins for an API that is compared by its calls. Every member of a stand-in is another, every call and
 * assignment is recorded, and the objects that calls return are numbered in the order they were made.
 */
export class Recorder {
  private readonly handles = new WeakMap<object, Handle>();
  private readonly counts = new Map<string, number>();

  constructor(private readonly model: Model) {}

  /** `given` holds members with fixed values. */
  create(name: string, given: Record<string, unknown> = {}): object {
    const { model } = this;
    const handle: Handle = { name, members: new Map(Object.entries(given)) };
    const call = (args: unknown[]) => {
      this.recordCall(name, args);
      return this.createNumbered(name.replace(/.*\.(create)?/, ""));
    };
    // biome-ignore lint/complexity/useArrowFunction: the stand-in must work with `new`
    const standIn = new Proxy(function () {}.bind(null), {
      apply: (_target, _self, args) => call(args),
      construct: (_target, args) => call(args),
      has: (_target, member) => typeof member === "string" && (handle.members.has(member) || !!model.has?.(member)),
      get: (_target, member) => {
        if (member === Symbol.toPrimitive) return () => name;
        return typeof member === "string" ? this.read(handle, member) : undefined;
      },
      set: (_target, member, value) => {
        handle.members.set(String(member), value);
        model.record(`${name}.${String(member)} = ${this.show(value)}`);
        return true;
      },
      ownKeys: () => {
        model.unmodelled?.(`listing the members of ${name}`);
        return [];
      },
    });
    this.handles.set(standIn, handle);
    return standIn;
  }

  createNumbered(kind: string, given?: Record<string, unknown>): object {
    const count = (this.counts.get(kind) ?? 0) + 1;
    this.counts.set(kind, count);
    return this.create(`${kind}${count}`, given);
  }

  recordCall(name: string, args: unknown[]): void {
    this.model.record(`${name}(${args.map((value) => this.show(value)).join(", ")})`);
  }

  /** Booleans show as numbers, since the APIs convert one to the other. */
  show(value: unknown, depth = 0): string {
    if (typeof value === "number" || typeof value === "boolean") return showNumber(+value);
    if (typeof value === "string") return JSON.stringify(value);
    if (Object(value) !== value) return String(value);
    const object = value as object;
    const known = this.model.describe?.(object) ?? this.handles.get(object)?.name;
    if (known) return known;
    if (typeof value === "function" || depth > MAX_DEPTH) return typeof value;
    const data = types.isAnyArrayBuffer(value) ? new Uint8Array(value) : value;
    if (types.isTypedArray(data) && data.length <= 16) return `${data[Symbol.toStringTag]}${this.show([...data])}`;
    if (ArrayBuffer.isView(data)) return `${data.byteLength} bytes ${showHash(hashBytes(data))}`;
    if (Array.isArray(value)) return `[${value.map((item) => this.show(item, depth + 1)).join(",")}]`;
    const fields = Object.entries(object).map(([key, item]) => `${key}:${this.show(item, depth + 1)}`);
    return `{${fields.sort().join(",")}}`;
  }

  private read(handle: Handle, member: string): unknown {
    if (handle.members.has(member)) return handle.members.get(member);
    const modelled = this.model.read?.(handle, member);
    if (modelled !== undefined) return modelled;
    // With a `then`, a modelled object could not be returned from an async function.
    if (member === "then" && this.model.read) return undefined;
    const standIn = this.create(`${handle.name}.${member}`);
    handle.members.set(member, standIn);
    return standIn;
  }
}
