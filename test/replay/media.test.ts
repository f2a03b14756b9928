import { expect, test } from "vitest";
import { watch } from "./helpers.js";

const webgl = ({ mode = "TRIANGLES", shader = "void main(){}", vertex = 1 }) =>
  watch(`<canvas id=c></canvas><script>with(c.getContext("webgl")){
    p=createProgram();s=createShader(VERTEX_SHADER);shaderSource(s,"${shader}");compileShader(s);
    if(!getShaderParameter(s,COMPILE_STATUS))throw Error(getShaderInfoLog(s));
    attachShader(p,s);linkProgram(p);bindBuffer(ARRAY_BUFFER,createBuffer());
    bufferData(ARRAY_BUFFER,new Float32Array(99).fill(${vertex}),STATIC_DRAW);
    enableVertexAttribArray(getAttribLocation(p,"a"));uniform1f(getUniformLocation(p,"t"),1);drawArrays(${mode},0,3)
  }</script>`);

const audio = ({ pitch = 440, sample = 0.5 }) =>
  watch(`<script>a=new AudioContext;o=a.createOscillator();o.frequency.value=${pitch};
    o.connect(a.createGain()).connect(a.destination);o.start();o.stop(a.currentTime+1);
    s=a.createBufferSource();s.buffer=a.createBuffer(1,99,a.sampleRate);s.buffer.getChannelData(0)[50]=${sample};s.start()
  </script>`);

test("WebGL runs, and a constant equals its number", async () => {
  const named = await webgl({});
  expect([named.error, named.unmodelled]).toEqual([undefined, []]);
  expect(named.lines.join("\n")).toContain("gl.drawArrays(4, 0, 3)");
  expect((await webgl({ mode: 4 })).hashes).toEqual(named.hashes);
});

test.each([{ mode: "LINES" }, { shader: "void main(){discard;}" }, { vertex: 2 }])("WebGL sees %o", async (change) => {
  expect((await webgl(change)).hashes).not.toEqual((await webgl({})).hashes);
});

test("WebGL takes shaders that differ only in spelling for the same, and no others", async () => {
  const hashesOf = async (shader) => (await webgl({ shader })).hashes;
  const plain = await hashesOf("uniform float t; void main() { float half2 = 0.50; vec2(half2 * t, 1.0); } // end");
  expect(await hashesOf("uniform float t;void main(){float h=.5;vec2(h*t,1);}")).toEqual(plain);
  expect(await hashesOf("uniform float t;void main(){float h=.5;vec2(h*h,1);}")).not.toEqual(plain);
  expect(await hashesOf("uniform float t;void main(){float h=.6;vec2(h*t,1);}")).not.toEqual(plain);
  // The page still looks up `t`.
  expect(await hashesOf("uniform float u;void main(){float h=.5;vec2(h*u,1);}")).not.toEqual(plain);
});

test("WebAudio runs, and a changed pitch or sample is heard", async () => {
  const plain = await audio({});
  expect([plain.error, plain.unmodelled]).toEqual([undefined, []]);
  expect(plain.lines).toContain("audio Oscillator1.frequency.value = 440");
  expect((await audio({})).hashes).toEqual(plain.hashes);
  expect((await audio({ pitch: 441 })).hashes).not.toEqual(plain.hashes);
  expect((await audio({ sample: 0.6 })).hashes).not.toEqual(plain.hashes);
});
