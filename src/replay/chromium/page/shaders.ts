import { wrapMethods } from "../../shared/define.js";
import { LINK_FAILURE } from "../../shared/output.js";
import type { Transcript } from "./transcript.js";

/**
 * WebGL says nothing when a shader is wrong, and draws nothing. Here, using such a program counts as an uncaught error.
 * Linking alone does not, since a page may try one shader and fall back on another.
 */
export function watchShaders(transcript: Transcript): void {
  const failures = new WeakMap<WebGLProgram, string>();
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    wrapMethods<WebGLRenderingContextBase>(prototype, ["linkProgram"], (call, gl, [program]) => {
      call(program);
      failures.delete(program);
      if (gl.getProgramParameter(program, gl.LINK_STATUS)) return;
      const logs = (gl.getAttachedShaders(program) ?? []).map((shader) => gl.getShaderInfoLog(shader));
      const log =
        [...logs, gl.getProgramInfoLog(program)].find((text) => text?.includes("ERROR")) ??
        gl.getProgramInfoLog(program);
      const text = `${LINK_FAILURE}: ${log?.split("\n")[0]}`;
      failures.set(program, text);
      transcript.add(text, "aside", LINK_FAILURE);
    });
    wrapMethods(prototype, ["useProgram"], (call, _, [program]) => {
      const text = failures.get(program);
      if (text) transcript.add(text, "error", "useProgram");
      failures.delete(program);
      return call(program);
    });
  }
}
