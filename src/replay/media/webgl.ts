import { createRequire } from "node:module";
import type { Host } from "../canvas/context.js";
import { ImageData } from "../canvas/images.js";
import type { Picture } from "../canvas/picture.js";
import { token } from "../hash.js";
import { Recorder } from "./recorder.js";
import { ShaderNames } from "./shader-names.js";

const CONSTANTS: Record<string, number> = createRequire(import.meta.url)("webgl-constants");

/** How the names of WebGL's methods begin. `with (gl)` must find these, and leave the page's own variables alone. */
const METHOD =
  /^((active|attach|begin|bind|blend|blit|buffer|check|clear|color|compile|compressed|copy|create|cull|delete|depth|detach|disable|draw|enable|end|framebuffer|front|generate|get|line|link|pixel|polygon|read|renderbuffer|sample|shader|stencil|tex|transform|uniform|use|validate|vertex)[A-Z\d]\w+|clear|enable|disable|viewport|scissor|flush|finish|hint)$/;

/** Questions that have the same answer whenever a program works. Asking them draws nothing, so it is not recorded. */
const ANSWERS: Record<string, unknown> = {
  getShaderParameter: true,
  getProgramParameter: true,
  getShaderInfoLog: "",
  getProgramInfoLog: "",
  getError: 0,
  isContextLost: false,
  checkFramebufferStatus: CONSTANTS.GL_FRAMEBUFFER_COMPLETE,
};

/** Questions that only a real GPU can answer. */
const UNANSWERABLE = /^(readPixels|get(?!Extension$|(Uniform|Attrib)Location$|UniformBlockIndex$).*)$/;

/** A WebGL context whose picture is the list of calls made on it. Shaders are compared word by word, and never compiled. */
export function createWebGL(kind: string, options: unknown, canvas: Element, picture: Picture, host: Host): object {
  const attributes: string[] = [];
  const names = new ShaderNames();
  const questions: Record<string, unknown> = {
    shaderSource: (shader: unknown, source: unknown) =>
      recorder.recordCall("gl.shaderSource", [shader, names.normalize(String(source))]),
    bindAttribLocation: (program: unknown, index: unknown, name: unknown) =>
      recorder.recordCall("gl.bindAttribLocation", [program, index, names.normalize(String(name))]),
    getUniformLocation: (program: unknown, name: unknown) =>
      recorder.create(`${recorder.show(program)}.${names.normalize(String(name))}`),
    getAttribLocation: (program: unknown, given: unknown) => {
      const name = names.normalize(String(given));
      const prefix = `${recorder.show(program)}.`;
      if (!attributes.includes(prefix + name)) attributes.push(prefix + name);
      recorder.recordCall("gl.getAttribLocation", [program, name]);
      return attributes.filter((known) => known.startsWith(prefix)).indexOf(prefix + name);
    },
  };

  const recorder: Recorder = new Recorder({
    record(line) {
      picture.paint(token(line).hash, () => line);
    },
    read({ name }, member) {
      if (/^[A-Z]/.test(member)) return CONSTANTS[`GL_${member.toUpperCase()}`];
      if (name !== "gl") return undefined;
      if (member === "drawingBufferWidth") return picture.width;
      if (member === "drawingBufferHeight") return picture.height;
      if (Object.hasOwn(ANSWERS, member)) return () => ANSWERS[member];
      if (UNANSWERABLE.test(member)) host.unmodelled(`WebGL's ${member}`);
      return undefined;
    },
    has: (member) => METHOD.test(member) || /^drawingBuffer/.test(member) || `GL_${member}` in CONSTANTS,
    describe: (value) => (value instanceof ImageData || "nodeType" in value ? host.describeImage(value) : undefined),
    unmodelled: (name) => host.unmodelled(name),
  });
  recorder.recordCall("getContext", [kind, options ?? {}]);
  return recorder.create("gl", { canvas, ...questions });
}
