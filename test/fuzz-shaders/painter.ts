/** One Chromium, which draws with shader after shader. */
import type { Browser, JSHandle } from "playwright-core";
import { launchChromium } from "../browser/chromium.js";

/** What a script gives to WebGL. */
export interface Given {
  /** The vertex shader and the fragment shader. */
  sources: string[];
  /** The names of a float and of a `vec2`. */
  uniforms: string[];
}

export type Picture = { pixels: string } | { error: string };

/** Runs in the page. */
function createContexts(): WebGLRenderingContext[] {
  return ["webgl", "webgl2"].map((kind) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4, height: 4 });
    const gl = canvas.getContext(kind, { antialias: false }) as WebGLRenderingContext;
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]), gl.STATIC_DRAW);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
    return gl;
  });
}

/** Runs in the page. */
function draw(contexts: WebGLRenderingContext[], { sources, uniforms }: Given): Picture {
  const gl = contexts[Number(sources[0].startsWith("#version"))];
  const program = gl.createProgram();
  const shaders = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((stage, index) => {
    const shader = gl.createShader(stage) as WebGLShader;
    gl.shaderSource(shader, sources[index]);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  });
  try {
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS))
      return { error: shaders.map((shader) => gl.getShaderInfoLog(shader)).join("") + gl.getProgramInfoLog(program) };
    gl.useProgram(program);
    gl.uniform1f(gl.getUniformLocation(program, uniforms[0]), 1.5);
    gl.uniform2f(gl.getUniformLocation(program, uniforms[1]), 3, -2);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    const pixels = new Uint8Array(64);
    gl.readPixels(0, 0, 4, 4, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return { pixels: pixels.join(" ") };
  } finally {
    for (const shader of shaders) gl.deleteShader(shader);
    gl.deleteProgram(program);
  }
}

export class Painter {
  private browser?: Browser;
  private contexts?: JSHandle<WebGLRenderingContext[]>;

  async paint(given: Given): Promise<Picture> {
    this.browser ??= await launchChromium();
    this.contexts ??= await (await this.browser.newPage({ offline: true })).evaluateHandle(createContexts);
    return this.contexts.evaluate(draw, given);
  }

  async close(): Promise<void> {
    await this.browser?.close();
  }
}
