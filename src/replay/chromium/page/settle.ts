import { wrapMethods, wrapSetter } from "../../shared/define.js";

/** Work that has not ended by then, such as a read from a stream that nobody writes to, is no longer waited for. */
const PATIENCE_MILLISECONDS = 3000;

/**
 * Gives a function that waits until the page has nothing left to do but wait for the clock: its microtasks have
 * run, and what it fetches, decompresses or decodes has arrived. Call it before the clock is replaced.
 */
export function trackWork(): () => Promise<void> {
  const realTimeout = setTimeout.bind(window);
  const pending = new Set<Promise<void>>();
  const track = (work: unknown): unknown => {
    // The page gets a promise of its own, so that a rejection that it ignores still counts as unhandled.
    const result = Promise.resolve(work);
    const ended = new Promise<void>((resolve) => {
      result.then(() => resolve(), resolve);
      realTimeout(resolve, PATIENCE_MILLISECONDS);
    }).then(() => void pending.delete(ended));
    pending.add(ended);
    return result.then();
  };

  const body = ["text", "arrayBuffer", "blob", "bytes", "json"];
  const slow: [holder: object, methods: string[]][] = [
    [window, ["fetch", "createImageBitmap"]],
    [Response.prototype, body],
    [Blob.prototype, body],
    [ReadableStreamDefaultReader.prototype, ["read"]],
    [
      Object.getPrototypeOf(Reflect.get(new ReadableStream(), Symbol.asyncIterator).call(new ReadableStream())),
      ["next"],
    ],
    [HTMLImageElement.prototype, ["decode"]],
    [BaseAudioContext.prototype, ["decodeAudioData"]],
    [OfflineAudioContext.prototype, ["startRendering"]],
  ];
  for (const [holder, methods] of slow) wrapMethods(holder, methods, (call, _, args) => track(call(...args)));
  wrapSetter(HTMLImageElement.prototype, "src", (image, value, write) => {
    write(value);
    track(new Promise((resolve) => ["load", "error"].map((type) => image.addEventListener(type, resolve))));
  });

  const { port1, port2 } = new MessageChannel();
  const waiting: (() => void)[] = [];
  port1.onmessage = () => waiting.shift()?.();
  const nextTask = (): Promise<void> =>
    new Promise((resolve) => {
      waiting.push(resolve);
      port2.postMessage(0);
    });

  return async () => {
    for (await nextTask(); pending.size > 0; await nextTask()) await Promise.all(pending);
  };
}
