import type { Host } from "../canvas/host.js";
import { describePixels, ImageData } from "../canvas/images.js";
import { GL, type GlMachine } from "./gl-machine.js";
import { GlObject, Program, Shader, showData, showNumbers, UniformLocation } from "./gl-objects.js";

// biome-ignore lint/suspicious/noExplicitAny: a page may pass anything
type Arguments = any[];
type Call = (gl: GlMachine, args: Arguments, name: string, host: Host) => unknown;

function object<Kind>(value: unknown, kind: new (...args: never[]) => Kind): Kind {
  if (!(value instanceof kind)) throw new TypeError(`This is not a WebGL ${kind.name}.`);
  return value;
}

function objectOrNull<Kind>(value: unknown, kind: new (...args: never[]) => Kind): Kind | null {
  return value === null || value === undefined ? null : object(value, kind);
}

function showArguments(args: unknown[], host: Host): string {
  const show = (value: unknown): string => {
    if (typeof value === "string" && Number.isNaN(+value)) return value;
    if (Array.isArray(value)) return `[${showArguments(value, host)}]`;
    if (!value || typeof value !== "object") return showNumbers([value]);
    if (value instanceof ImageData) return describePixels(value);
    return showData(value) ?? String(value instanceof GlObject ? value : host.sourceOf(value));
  };
  return args.map(show).join(", ");
}

/** The first `keys` arguments say which setting it is. */
function setting(
  keys: number,
  holder: (gl: GlMachine, args: Arguments) => GlObject | undefined = (gl) => gl.settings,
): Call {
  return (gl, args, name) => {
    const slot = `${name.replace(/Parameter[fi]$/, "")} ${showNumbers(args.slice(0, keys))}`;
    holder(gl, args)?.set(slot.trim(), showNumbers(args.slice(keys)));
  };
}

/** Each row is tried in turn on a method's name. */
const CALLS: [RegExp, Call][] = [
  [/^createProgram/, () => new Program()],
  [/^createShader/, (_, [type]) => new Shader(+type)],
  [/^(create|fenceSync)/, () => new GlObject()],
  [/^shaderSource/, (_, [shader, source]) => void Object.assign(object(shader, Shader), { source: String(source) })],
  [/^compileShader/, (_, [shader]) => void Object.assign(object(shader, Shader), { compiled: shader.source })],
  [/^attachShader/, (_, [program, shader]) => void object(program, Program).shaders.push(object(shader, Shader))],
  [
    /^bindAttribLocation/,
    (_, [program, at, name]) => void object(program, Program).wantedLocations.set(`${name}`, at | 0),
  ],
  [
    /^linkProgram/,
    (_, [program], __, host) => {
      const { shaders } = object(program, Program);
      host.linked(shaders.map(({ compiled }) => compiled).join("\0"));
      program.set("linked", program.link() || null);
    },
  ],
  [
    /^useProgram/,
    (gl, [program]) =>
      void Object.assign(gl, { program: objectOrNull(program, Program)?.get("linked") ? program : null }),
  ],
  [/^getAttribLocation/, (_, [program, name]) => object(program, Program).locationOf(String(name))],
  [
    /^getUniformLocation/,
    (_, [program, given]) => {
      const name = object(program, Program).nameOf(String(given));
      return name ? new UniformLocation(program, name) : null;
    },
  ],
  [
    /^uniform(\d|Matrix)/,
    (gl, [at, ...values], name) => gl.setUniform(at, `${name.slice(7).replace(/v$/, "")} ${showNumbers(values)}`),
  ],

  // Questions that have the same answer whenever a program works, and calls that change nothing that shows.
  [
    /^getProgramParameter/,
    (_, [program, what], name, host) =>
      +what === GL.LINK_STATUS ? !!program.get("linked") : (host.unmodelled(`WebGL's ${name}`) ?? true),
  ],
  [/^getShaderParameter/, (_, [shader]) => !!object(shader, Shader).compiled],
  [/InfoLog$/, () => ""],
  [/^getError/, () => 0],
  [/^isContextLost/, () => false],
  [/^checkFramebufferStatus/, () => GL.FRAMEBUFFER_COMPLETE],
  [/^(flush|finish|validateProgram|detachShader|deleteShader)$/, () => undefined],
  [/^(get|is|readPixels|clientWait|beginTransform|makeXR)/, (_, __, name, host) => host.unmodelled(`WebGL's ${name}`)],

  [
    /^bind(Buffer|Renderbuffer)$/,
    (gl, [target, buffer]) => {
      if (+target === GL.ELEMENT_ARRAY_BUFFER) gl.vertices.set("indices", objectOrNull(buffer, GlObject));
      else gl.bound.set(+target, objectOrNull(buffer, GlObject));
    },
  ],
  [
    /^bufferData/,
    (gl, [target, data, , ...part]) => {
      gl.buffer(+target)?.set("data", `${showData(data) ?? (Number(data) || 0)}${part.map((n) => ` ${+n}`)}`);
      gl.buffer(+target)?.set("changes", null);
    },
  ],
  [
    /^(bufferSubData|renderbufferStorage)/,
    (gl, args, _, host) => gl.buffer(+args[0])?.append(showArguments(args, host)),
  ],
  [
    /^bindVertexArray/,
    (gl, [array]) => void Object.assign(gl, { vertices: objectOrNull(array, GlObject) ?? gl.defaultVertices }),
  ],
  [/^(en|dis)ableVertex/, (gl, [at], name) => gl.vertices.set(`enable ${at | 0}`, name.startsWith("en") || null)],
  [
    /^vertexAttribI?Pointer/,
    (gl, [at, ...layout]) => gl.vertices.set(`attribute ${at | 0}`, [showNumbers(layout), gl.buffer(GL.ARRAY_BUFFER)]),
  ],
  [/^vertexAttribDivisor/, setting(1, (gl) => gl.vertices)],
  [/^vertexAttrib/, (gl, [at, ...values]) => gl.settings.set(`attribute ${at | 0}`, showNumbers(values))],

  [/^activeTexture/, (gl, [unit]) => void Object.assign(gl, { unit: unit - GL.TEXTURE0 })],
  [
    /^bindTexture/,
    (gl, [target, texture]) => gl.textures.set(gl.textureSlot(+target), objectOrNull(texture, GlObject)),
  ],
  [/^pixelStorei/, setting(1, (gl) => gl.unpacking)],
  [/^texParameter/, setting(2, (gl, [target]) => gl.texture(+target))],
  [
    /^(tex|compressedTex|copyTex|generateMipmap)/,
    (gl, args, name, host) => {
      const from = name.startsWith("copy") ? gl.describeTarget(gl.framebuffer) : gl.unpacking;
      gl.texture(+args[0])?.append(`${name}(${showArguments(args, host)}) ${from}`);
    },
  ],
  [
    /^bindFramebuffer/,
    (gl, [target, framebuffer]) => {
      gl.bound.set(+target, objectOrNull(framebuffer, GlObject));
      if (+target !== GL.READ_FRAMEBUFFER) gl.framebuffer = objectOrNull(framebuffer, GlObject);
    },
  ],
  [
    /^framebuffer/,
    (gl, [target, point, ...rest]) =>
      gl.bound.get(+target)?.set(`${+point}`, rest.find((item) => item instanceof GlObject) ?? null),
  ],
  [
    /^blitFramebuffer/,
    (gl, args) => gl.mark(`blit(${showNumbers(args)}) ${gl.describeTarget(gl.bound.get(GL.READ_FRAMEBUFFER))}`),
  ],

  [/^(en|dis)able$/, (gl, [what], name) => gl.settings.set(`enable ${what | 0}`, name === "enable" || null)],
  [/^(hint|stencil\w+Separate)$/, setting(1)],
  [
    /^(viewport|scissor|blend|depth|stencil|clear(Color|Depth|Stencil)|colorMask|cullFace|frontFace|lineWidth|polygonOffset|sampleCoverage|drawBuffers)/,
    setting(0),
  ],
  [/^clear/, (gl, args, name) => gl.clear(`${name}(${showNumbers(args)})`, name === "clear" ? +args[0] : 0)],
  [/^draw(Arrays|Elements|Range)/, (gl, args, name) => gl.draw(`${name}(${showNumbers(args)})`)],
  [/^delete/, (_, [deleted]) => objectOrNull(deleted, GlObject)?.set("deleted", true)],
  [
    /^bind(BufferBase|BufferRange|Sampler)/,
    (gl, args, name) => {
      const keys = name === "bindSampler" ? 1 : 2;
      gl.settings.set(`${name} ${showNumbers(args.slice(0, keys))}`, args.slice(keys));
      if (keys === 2) gl.bound.set(+args[0], objectOrNull(args[2], GlObject));
    },
  ],
];

/** The rare methods that have no row count in the order that they were called. */
const OTHER: Call = (gl, args, name, host) => gl.settings.append(`${name}(${showArguments(args, host)})`);

export function callFor(method: string): Call {
  return CALLS.find(([pattern]) => pattern.test(method))?.[1] ?? OTHER;
}
