import { FRAGMENT_SHADER, VERTEX_SHADER } from "./shaders";

const MIN_ZOOM = 0.5;
const MAX_ZOOM = 20;
const ZOOM_STEP = 1.1;

const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

function linkProgram(gl: WebGL2RenderingContext): WebGLProgram {
  const program = gl.createProgram();
  const stages = [
    { type: gl.VERTEX_SHADER, source: VERTEX_SHADER },
    { type: gl.FRAGMENT_SHADER, source: FRAGMENT_SHADER },
  ];
  for (const { type, source } of stages) {
    const shader = gl.createShader(type) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return program;
}

function start(canvas: HTMLCanvasElement): void {
  const gl = canvas.getContext("webgl2");
  if (!gl) {
    document.body.textContent = "WebGL 2 is required.";
    return;
  }

  const program = linkProgram(gl);
  const uniforms = {
    resolution: gl.getUniformLocation(program, "resolution"),
    time: gl.getUniformLocation(program, "time"),
    zoom: gl.getUniformLocation(program, "zoom"),
  };
  gl.useProgram(program);
  let zoom = 1;

  const resize = (): void => {
    canvas.width = window.innerWidth;
    canvas.height = window.innerHeight;
    gl.viewport(0, 0, canvas.width, canvas.height);
    gl.uniform2f(uniforms.resolution, canvas.width, canvas.height);
  };

  const render = (milliseconds: number): void => {
    gl.uniform1f(uniforms.time, milliseconds / 1000);
    gl.uniform1f(uniforms.zoom, zoom);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    requestAnimationFrame(render);
  };

  window.addEventListener("resize", resize);
  window.addEventListener("wheel", (event) => {
    zoom = clamp(event.deltaY < 0 ? zoom * ZOOM_STEP : zoom / ZOOM_STEP, MIN_ZOOM, MAX_ZOOM);
  });
  resize();
  requestAnimationFrame(render);
}

const canvas = document.createElement("canvas");
canvas.style.position = "fixed";
canvas.style.inset = "0";
document.body.appendChild(canvas);
start(canvas);
