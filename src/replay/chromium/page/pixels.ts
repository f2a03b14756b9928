import { unlessThrown } from "../../../support/unless-thrown.js";
import { wrapMethods } from "../../shared/define.js";
import { EMPTY_HASH, mix } from "../../shared/hash.js";

type WebGL = WebGLRenderingContext | WebGL2RenderingContext;

const DRAWS = [
  "clear",
  "drawArrays",
  "drawElements",
  "drawArraysInstanced",
  "drawElementsInstanced",
  "drawRangeElements",
];

/** What a browser does to a WebGL canvas once it has shown it. */
function wipe(gl: WebGL): void {
  const [color, colorMask, depth, depthMask, scissors] = [
    gl.COLOR_CLEAR_VALUE,
    gl.COLOR_WRITEMASK,
    gl.DEPTH_CLEAR_VALUE,
    gl.DEPTH_WRITEMASK,
    gl.SCISSOR_TEST,
  ].map((name) => gl.getParameter(name));
  gl.disable(gl.SCISSOR_TEST);
  gl.clearColor(0, 0, 0, 0);
  gl.colorMask(true, true, true, true);
  gl.clearDepth(1);
  gl.depthMask(true);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
  Reflect.apply(gl.clearColor, gl, color);
  Reflect.apply(gl.colorMask, gl, colorMask);
  gl.clearDepth(depth);
  gl.depthMask(depthMask);
  if (scissors) gl.enable(gl.SCISSOR_TEST);
}

/** A video frame is read in a third of the time that `getImageData` takes, whatever the canvas's context. */
function frameOf(canvas: HTMLCanvasElement): VideoFrame | undefined {
  // It throws if the canvas has no area, or may not be read. Screenshots still see it.
  return unlessThrown(() => new VideoFrame(canvas, { timestamp: 0 }));
}

/** Most pixels repeat the one before, so only the changes are mixed in. */
function mixPixels(hash: number, pixels: Int32Array, length: number): number {
  let mixed = hash;
  for (let index = 0, last = 0; index < length; index++) {
    if (pixels[index] === last) continue;
    last = pixels[index];
    mixed = mix(mix(mixed, index), last);
  }
  return mixed;
}

/** Reads canvases. A browser wipes a WebGL canvas at moments of its own choosing, so here that follows the frames. */
export class Pixels {
  private readonly fleeting = new Set<WebGL>();
  private shown = new Set<WebGL>();
  /** Those that were drawn on in this frame, and in the last. */
  private drawn = new Set<WebGL>();
  private animated = new Set<WebGL>();
  /** Nobody will look at this step. A canvas that is wiped and drawn again on every frame then need not be drawn. */
  isUnseen = false;
  private buffer = new Int32Array();

  constructor() {
    wrapMethods(HTMLCanvasElement.prototype, ["getContext"], (call, _, [kind, options]) => {
      const isWebGL = /webgl/.test(kind);
      const context = call(kind, isWebGL ? { ...options, preserveDrawingBuffer: true } : options);
      if (context && isWebGL && !options?.preserveDrawingBuffer) this.fleeting.add(context as WebGL);
      return context;
    });
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
      wrapMethods<WebGL>(prototype, DRAWS, (call, gl, args) => {
        if (!this.fleeting.has(gl) || gl.getParameter(gl.FRAMEBUFFER_BINDING)) return call(...args);
        this.drawn.add(gl);
        if (this.isUnseen && this.animated.has(gl)) return undefined;
        if (this.shown.delete(gl)) wipe(gl);
        return call(...args);
      });
    }
  }

  endFrame(): void {
    this.shown = new Set(this.fleeting);
    this.animated = this.drawn;
    this.drawn = new Set();
  }

  async hash(): Promise<number> {
    let hash = EMPTY_HASH;
    for (const canvas of Array.from(document.getElementsByTagName("canvas"))) {
      const frame = canvas.checkVisibility() && frameOf(canvas);
      if (!frame) continue;
      const length = frame.allocationSize() / Int32Array.BYTES_PER_ELEMENT;
      if (this.buffer.length < length) this.buffer = new Int32Array(length);
      await frame.copyTo(this.buffer);
      frame.close();
      hash = mixPixels(hash, this.buffer, length);
    }
    return hash;
  }
}
