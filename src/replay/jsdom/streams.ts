// fetch, Response, Blob and the compression streams. Node's own finish in real time; these follow the virtual clock.
import { ReadableStream, TextDecoderStream, TextEncoderStream, TransformStream, WritableStream } from "node:stream/web";
import { gunzipSync, inflateRawSync, inflateSync } from "node:zlib";
import type { DOMWindow } from "jsdom";
import type { Clock } from "../shared/clock.js";
import { define } from "../shared/define.js";
import type { Resource } from "../site.js";
import { type Resources, viewOf } from "./resources.js";

const INFLATERS = new Map([
  ["deflate", inflateSync],
  ["deflate-raw", inflateRawSync],
  ["gzip", gunzipSync],
]);
/** How much Chromium's `DecompressionStream` gives at a time. */
const CHUNK_BYTES = 65536;

/** What each blob holds. */
const contents = new WeakMap<object, Resource>();

function bytesOf(part: unknown): Uint8Array {
  return viewOf(part) ?? contents.get(part as object)?.bytes ?? Buffer.from(String(part));
}

export function installStreams(window: DOMWindow, clock: Clock, resources: Resources): void {
  /** A browser answers in a task of its own, so a program that is unpacked this way starts after `load`. */
  const nextTask = (): Promise<void> => clock.later(undefined);
  const own = (bytes: Uint8Array): Uint8Array<ArrayBuffer> => new window.Uint8Array(bytes);

  function streamOf(bytes: Uint8Array): ReadableStream<Uint8Array> {
    return new ReadableStream({
      async pull(controller) {
        await nextTask();
        if (bytes.length > 0) controller.enqueue(own(bytes));
        controller.close();
      },
    });
  }

  abstract class Readable {
    abstract bytes(): Promise<Uint8Array>;

    async arrayBuffer(): Promise<ArrayBufferLike> {
      return (await this.bytes()).buffer;
    }

    async text(): Promise<string> {
      return new TextDecoder().decode(await this.bytes());
    }
  }

  class Blob extends Readable {
    readonly size: number;
    readonly type: string;
    readonly #bytes: Uint8Array;

    constructor(parts: Iterable<unknown> = [], { type = "" } = {}) {
      super();
      if (typeof parts !== "object") throw new window.TypeError("A Blob is made from a list of parts.");
      this.#bytes = Buffer.concat([...parts].map(bytesOf));
      this.size = this.#bytes.length;
      this.type = String(type).toLowerCase();
      contents.set(this, { bytes: this.#bytes, type: this.type });
    }

    bytes(): Promise<Uint8Array> {
      return nextTask().then(() => own(this.#bytes));
    }

    slice(start?: number, end?: number, type = ""): Blob {
      return new Blob([this.#bytes.subarray(start, end)], { type });
    }

    stream(): ReadableStream<Uint8Array> {
      return streamOf(this.#bytes);
    }
  }

  class Response extends Readable {
    readonly ok: boolean;
    readonly status: number;
    readonly headers: Headers;
    readonly body: ReadableStream<Uint8Array>;

    constructor(body?: unknown, { status = 200, headers }: ResponseInit = {}) {
      super();
      this.status = status;
      this.ok = status < 300;
      this.headers = new window.Headers(headers);
      this.body = body instanceof ReadableStream ? body : streamOf(bytesOf(body ?? ""));
    }

    async bytes(): Promise<Uint8Array> {
      const chunks: Uint8Array[] = [];
      for await (const chunk of this.body) chunks.push(chunk);
      await nextTask();
      return own(Buffer.concat(chunks));
    }

    async blob(): Promise<Blob> {
      return new Blob([await this.bytes()], { type: this.headers.get("content-type") ?? "" });
    }

    async json(): Promise<unknown> {
      return window.JSON.parse(await this.text());
    }
  }

  class DecompressionStream extends TransformStream<unknown, Uint8Array> {
    constructor(format: unknown) {
      const inflate = INFLATERS.get(String(format));
      if (!inflate) throw new window.TypeError(`Not every browser can decompress "${format}".`);
      let input = Buffer.alloc(0);
      let done = false;
      super({
        transform(chunk, controller) {
          const bytes = viewOf(chunk);
          if (!bytes || done) throw new window.TypeError("This is not part of a compressed stream.");
          input = Buffer.concat([input, bytes]);
          const result = tryInflate(inflate, input, window.TypeError);
          if (!result) return;
          done = true;
          for (let start = 0; start < result.output.length; start += CHUNK_BYTES) {
            controller.enqueue(own(result.output.subarray(start, start + CHUNK_BYTES)));
          }
          if (result.used < input.length) throw new window.TypeError("Junk found after end of compressed data.");
        },
        flush() {
          if (!done) throw new window.TypeError("Compressed input was truncated.");
        },
      });
    }
  }

  function fetch(address: unknown): Promise<Response> {
    const resource = resources.respond(String(address));
    return nextTask().then(() => {
      if (!resource) throw new window.TypeError("Failed to fetch");
      return new Response(resource.bytes, { status: resource.status, headers: { "content-type": resource.type } });
    });
  }

  define(window, { fetch, Blob, Response, DecompressionStream });
  define(window, { ReadableStream, WritableStream, TransformStream, TextDecoderStream, TextEncoderStream });
  define(window.URL, {
    createObjectURL(blob: object) {
      const resource = contents.get(blob);
      if (!resource) throw new window.TypeError("createObjectURL needs a Blob.");
      return resources.register(resource);
    },
    revokeObjectURL: (url: unknown) => resources.revoke(String(url)),
  });
}

/** Undefined if the stream has not ended yet. */
function tryInflate(
  inflate: typeof inflateSync,
  input: Uint8Array,
  Failure: TypeErrorConstructor,
): { output: Uint8Array; used: number } | undefined {
  try {
    const result: unknown = inflate(input, { info: true });
    const { buffer, engine } = result as { buffer: Uint8Array; engine: { bytesWritten: number } };
    return { output: buffer, used: engine.bytesWritten };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "Z_BUF_ERROR") return undefined;
    throw new Failure("The compressed data was not valid.");
  }
}
