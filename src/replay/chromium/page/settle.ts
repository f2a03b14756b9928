import { wrapMethods, wrapSetter } from "../../shared/define.js";

/** Work that has not ended by then, such as a read from a stream that nobody writes to, is no longer waited for. */
const PATIENCE_MILLISECONDS = 10_000;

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
    [window, ["createImageBitmap"]],
    [Response.prototype, body],
    [Blob.prototype, body],
    [ReadableStreamDefaultReader.prototype, ["read"]],
    [
      Object.getPrototypeOf(Reflect.get(new ReadableStream(), Symbol.asyncIterator).call(new ReadableStream())),
      ["next"],
    ],
    [HTMLImageElement.prototype, ["decode"]],
    [OffscreenCanvas.prototype, ["convertToBlob"]],
    [BaseAudioContext.prototype, ["decodeAudioData"]],
    [WebAssembly, ["compile", "instantiate", "compileStreaming", "instantiateStreaming"]],
    [FontFace.prototype, ["load"]],
    [OfflineAudioContext.prototype, ["startRendering"]],
  ];
  for (const [holder, methods] of slow) wrapMethods(holder, methods, (call, _, args) => track(call(...args)));
  const until = (target: EventTarget, ...types: string[]): Promise<unknown> =>
    new Promise((resolve) => types.map((type) => target.addEventListener(type, resolve)));

  // Files arrive in any order, and the page hears of them in the order in which it asked.
  let queue: Promise<unknown> = Promise.resolve();
  const inTurn = <Value>(work: Promise<Value>): Promise<Value> => {
    const before = queue;
    const result = work.finally(() => before);
    queue = Promise.race([Promise.allSettled([result]), new Promise((end) => realTimeout(end, PATIENCE_MILLISECONDS))]);
    return track(result) as Promise<Value>;
  };
  wrapMethods(window, ["fetch"], (call, _, args) => inTurn(call(...args)));
  const abandon = new WeakMap<HTMLImageElement, () => void>();
  wrapSetter(HTMLImageElement.prototype, "src", (image, value, write) => {
    abandon.get(image)?.();
    write(value);
    const listening = new AbortController();
    const arrival = new Promise<string | undefined>((resolve) => {
      abandon.set(image, () => resolve(undefined));
      const hold = (event: Event): void => {
        if (!event.isTrusted) return;
        event.stopImmediatePropagation();
        resolve(event.type);
      };
      for (const type of ["load", "error"])
        image.addEventListener(type, hold, { capture: true, signal: listening.signal });
    }).finally(() => listening.abort());
    inTurn(arrival).then((type) => type && image.dispatchEvent(new Event(type)));
  });
  wrapMethods(XMLHttpRequest.prototype, ["send"], (call, request, args) => {
    const ended = until(request, "loadend");
    call(...args);
    track(ended);
  });
  wrapMethods(FileReader.prototype, ["readAsText", "readAsDataURL", "readAsArrayBuffer"], (call, reader, args) => {
    call(...args);
    track(until(reader, "loadend"));
  });
  wrapMethods(HTMLCanvasElement.prototype, ["toBlob"], (call, _, [callback, ...format]) => {
    inTurn(new Promise((resolve) => call(resolve, ...format))).then(callback);
  });
  // The page must hear at a fixed step that a socket has failed.
  window.WebSocket = new Proxy(WebSocket, {
    construct(...given) {
      const socket: WebSocket = Reflect.construct(...given);
      track(until(socket, "close", "open"));
      return socket;
    },
  });
  const awaitSound = (media: HTMLMediaElement): HTMLMediaElement => {
    if (media.getAttribute("src") && media.preload !== "none") track(until(media, "canplaythrough", "error", "abort"));
    return media;
  };
  wrapSetter(HTMLMediaElement.prototype, "src", (media, value, write) => {
    write(value);
    awaitSound(media);
  });
  window.Audio = new Proxy(Audio, { construct: (...given) => awaitSound(Reflect.construct(...given)) });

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
