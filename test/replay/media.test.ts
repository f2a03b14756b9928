import { describe, expect, test } from "vitest";
import { replay, watch } from "./helpers.js";

/** Plays a page twice, the second time with one piece of its text replaced. */
async function withChange(html, from, to) {
  expect(html).toContain(from);
  const sides = [await watch(html, replay(9)), await watch(html.replace(from, to), replay(9))];
  for (const { error, unmodelled, observed } of sides)
    expect([error, unmodelled, observed]).toEqual([undefined, [], true]);
  return sides;
}

function compare(html, same, different) {
  test.each(same)("the same: %s", async (_, from, to) => {
    const [a, b] = await withChange(html, from, to);
    expect([b.lines, b.hashes]).toEqual([a.lines, a.hashes]);
  });
  test.each(different)("different: %s", async (_, from, to) => {
    const [a, b] = await withChange(html, from, to);
    expect(b.hashes).not.toEqual(a.hashes);
  });
}

describe("WebGL", () => {
  const vertex = `S(VERTEX_SHADER,"attribute vec4 a;void main(){gl_Position=a;}");`;
  const fragment = `S(FRAGMENT_SHADER,"uniform vec2 t; void main() { float half2 = 0.50; vec2(half2 * t.x, 1.0); } // end");`;
  compare(
    `<canvas id=c></canvas><script>with(c.getContext("webgl")){p=createProgram();
      S=(type,text)=>{s=createShader(type);shaderSource(s,text);compileShader(s);attachShader(p,s)};${vertex}${fragment}
      linkProgram(p);useProgram(p);bindBuffer(ARRAY_BUFFER,createBuffer());bufferData(ARRAY_BUFFER,new Float32Array(99).fill(1),STATIC_DRAW);
      enableVertexAttribArray(getAttribLocation(p,"a"));vertexAttribPointer(0,2,FLOAT,false,0,0);viewport(0,0,300,150);
      bindTexture(TEXTURE_2D,T=createTexture());texImage2D(TEXTURE_2D,0,RGBA,RGBA,UNSIGNED_BYTE,new ImageData(2,2));
      texParameteri(TEXTURE_2D,TEXTURE_MIN_FILTER,NEAREST);uniform2f(getUniformLocation(p,"t"),1,2);enable(BLEND);drawArrays(TRIANGLES,0,3)}</script>`,
    [
      ["a constant and its number", "TRIANGLES", "4"],
      ["the order of the shaders", vertex + fragment, fragment + vertex],
      ["a shader's spelling", "float half2 = 0.50; vec2(half2 * t.x, 1.0); } // end", "float h=.5;vec2(h*t.x,1);}"],
      ["the only attribute's location", `getAttribLocation(p,"a")`, "0"],
      ["state that is overwritten", "enable(BLEND)", "enable(DEPTH_TEST);enable(BLEND);disable(DEPTH_TEST)"],
      ["the viewport that it has anyway", "viewport(0,0,300,150)", ""],
      ["an argument too many", "NEAREST", "NEAREST,0"],
      ["a list of numbers", `uniform2f(getUniformLocation(p,"t"),1,2)`, `uniform2fv(getUniformLocation(p,"t"),[1,2])`],
    ],
    [
      ["the mode", "TRIANGLES", "LINES"],
      ["a shader's number", "0.50", "0.6"],
      ["a shader's variable", "half2 * t.x", "half2 * half2"],
      ["a uniform that is not found", `(p,"t")`, `(p,"u")`],
      ["a uniform's value", "1,2)", "1,3)"],
      ["a vertex", "fill(1)", "fill(2)"],
      ["a texture", "ImageData(2,2)", "ImageData(2,1)"],
      ["blending", "enable(BLEND);", ""],
      ["a shader that is not compiled", "compileShader(s)", "type&1&&compileShader(s);clear(1)"],
      [
        "drawing into a texture",
        "drawArrays",
        "clear(1);bindFramebuffer(36160,createFramebuffer());framebufferTexture2D(36160,36064,TEXTURE_2D,T,0);drawArrays",
      ],
    ],
  );
});

describe("WebAudio", () => {
  const tone = "o=a.createOscillator();o.frequency.value=220;o.connect(g);o.start();o.stop(a.currentTime+.05);";
  const noise =
    "s=a.createBufferSource();s.buffer=a.createBuffer(1,99,8e3);s.buffer.getChannelData(0)[50]=.5;s.connect(a.destination);s.start();";
  compare(
    `<script>a=new AudioContext;g=a.createGain();g.connect(a.destination);g.gain.linearRampToValueAtTime(0,1);${tone}${noise}
      p=a.createScriptProcessor(256,0,1);p.connect(a.destination);t=0;p.onaudioprocess=e=>e.outputBuffer.getChannelData(0)[9]=++t/99</script>`,
    [
      ["the order of two sounds", tone + noise, noise + tone],
      [
        "a constructor and a factory",
        "a.createOscillator();o.frequency.value=220",
        "new OscillatorNode(a,{frequency:220})",
      ],
      [
        "a value that is overwritten",
        "o.frequency.value=220",
        "o.type='sine';o.frequency.value=9;o.frequency.setValueAtTime(220,0)",
      ],
      ["a source that is not connected", "o.start()", "o.start(0);a.createOscillator().start()"],
    ],
    [
      ["pitch", "220", "221"],
      ["wave", "o.start()", "o.type='square';o.start()"],
      ["length", ".05", ".06"],
      ["an envelope", "(0,1)", "(0,2)"],
      ["a missing connection", "o.connect(g);", ""],
      ["a sample", "=.5", "=.6"],
      ["a later change", "t=0", "t=0;setTimeout('g.gain.value=2',30)"],
      ["a modulator", "t=0", "t=0;with(a.createOscillator())connect(o.detune),start()"],
      ["a processor's later samples", "++t/99", "++t%9/99"],
    ],
  );
});

test("samples that are written while a buffer plays are heard", async () => {
  const play = (sample) =>
    watch(
      `<script>a=new AudioContext;s=a.createBufferSource();s.buffer=a.createBuffer(1,99,8e3);d=s.buffer.getChannelData(0);
      s.loop=1;s.connect(a.destination);s.start();setTimeout(e=>d[9]=${sample},99)</script>`,
      replay(40),
    );
  expect((await play(0.5)).hashes).not.toEqual((await play(0.6)).hashes);
});

describe("sound files and speech", () => {
  compare(
    `<script>a=new Audio("data:audio/wav;base64,UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQ"+"AAAAAA"+btoa("a".repeat(3e3)).slice(4));
      a.loop=1;a.play();speechSynthesis.speak(u=new SpeechSynthesisUtterance("hi"))</script>`,
    [["the order of settings", "a.loop=1;a.play()", "a.play();a.loop=true"]],
    [
      ["samples", `"a".`, `"b".`],
      ["looping", "a.loop=1", ""],
      ["volume", "a.loop=1", "a.loop=a.volume=.5"],
      ["a pause", "a.play()", "a.play();setTimeout('a.pause()',50)"],
      ["words", "hi", "ho"],
    ],
  );
});

describe("storage", () => {
  compare(
    `a<script>localStorage.a=1;localStorage.b=2;document.cookie="c=3";location.hash=4</script>`,
    [
      [
        "order and spelling",
        "localStorage.a=1;localStorage.b=2",
        "localStorage.b=0;localStorage.setItem('a','1');localStorage.b=2",
      ],
    ],
    [
      ["an item", "b=2", "b=3"],
      ["where it is", "localStorage.a", "sessionStorage.a"],
      ["a cookie", "c=3", "c=4"],
      ["the address", "hash=4", "hash=5"],
    ],
  );
});
