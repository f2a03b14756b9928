import { bindAttribute, createProgram } from "./gl";
import fragmentSource from "./scene.frag";
import vertexSource from "./scene.vert";

const WIDTH = 480;
const HEIGHT = 360;
const FULLSCREEN_QUAD = [-1, -1, 1, -1, -1, 1, 1, 1];

function start(canvas: HTMLCanvasElement): void {
  canvas.width = WIDTH;
  canvas.height = HEIGHT;

  const gl = canvas.getContext("webgl");
  if (!gl) {
    document.body.textContent = "Sorry, this demo needs WebGL.";
    return;
  }

  const program = createProgram(gl, vertexSource, fragmentSource);
  gl.useProgram(program);
  gl.viewport(0, 0, canvas.width, canvas.height);
  bindAttribute(gl, program, "a_position", FULLSCREEN_QUAD);

  const uniforms = {
    resolution: gl.getUniformLocation(program, "u_resolution"),
    pointer: gl.getUniformLocation(program, "u_pointer"),
    time: gl.getUniformLocation(program, "u_time"),
  };

  const pointer = { x: 0, y: 0 };
  canvas.addEventListener("mousemove", (event) => {
    pointer.x = event.offsetX / WIDTH - 0.5;
    pointer.y = event.offsetY / HEIGHT - 0.5;
  });

  const render = (milliseconds: DOMHighResTimeStamp): void => {
    gl.uniform2f(uniforms.resolution, WIDTH, HEIGHT);
    gl.uniform2f(uniforms.pointer, pointer.x, pointer.y);
    gl.uniform1f(uniforms.time, milliseconds * 0.001);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, FULLSCREEN_QUAD.length / 2);
    requestAnimationFrame(render);
  };
  requestAnimationFrame(render);
}

start(document.querySelector("#c") as HTMLCanvasElement);
