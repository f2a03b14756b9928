/** Shaders that a careless rewrite breaks, some of them only on a phone. */
import { expect, test } from "vitest";
import { readShader, writeShader } from "../../src/passes/helpers/formats/glsl.js";
import { simplifyGlsl } from "../../src/syntax/glsl-simplify.js";

function shorten(text) {
  const shader = readShader(simplifyGlsl(text));
  return shader ? writeShader(shader, new Map()) : text;
}

const HIGH = "precision highp float;";

test.each([
  "void main(){float a=b?x,y:z;c=a*a;}",
  "void main(){ivec2 a=ivec2(5);if(b)c=v[min(a.x,9)];}",
  "void main(){float a=x;x++>a?c++:c--;}",
  "void main(){float uint=x,a=uint;uint=y;c=a;}",
  "// \u2028 c=x;\nvoid main(){}",
  "/*\n*/#version 300 es\nvoid main(){float a=x;c=a;}",
  `${HIGH}const float n=512.;void main(){c=gl_FragCoord.x/n;}`,
  `${HIGH}uniform int i;void main(){float a=float(i);c=a*1e6;}`,
  `${HIGH}uniform int i;uniform float x;void main(){float a=x>1.?2.:3.;c=float(i)/a;}`,
  `precision mediump float;uniform float x;${HIGH}void main(){float a=x;c=a*1e6;}`,
  "float f(float a){return a*k;}void main(){float k=x;c=f(y)*k*k;}",
  "float f(float a){return a*a;}void main(){c=f(x+y);}",
  "float f(float a){return a*2.;}void main(){c=f(x++);}",
  "vec2 abs(vec2 a){return a;}void main(){c=abs(x);}",
  `${HIGH}uniform int i;float f(float a){return a*1e6;}void main(){c=f(float(i));}`,
])("%j stays as it is", (text) => expect(shorten(text)).toBe(text));

test.each([
  ["", "float a=b?x,y:z,d=w;c=a*a+d;", "float a=b?x,y:z;c=a*a+w;"],
  ["", "float x=p.x;c=x;", "c=p.x;"],
  [`${HIGH}uniform float x;`, "float a=gl_FragCoord.x/x;c=a*2.;", "c=gl_FragCoord.x/x*2.;"],
  [`#version 300 es\n${HIGH}`, "float a=gl_FragCoord.x;c=a*2.;", "c=gl_FragCoord.x*2.;"],
  ["precision mediump float;uniform int i;", "float a=float(i);c=a*2.;", "c=float(i)*2.;"],
])("after %j, %j is inlined", (start, before, after) => {
  expect(shorten(`${start}void main(){${before}}`)).toBe(`${start}void main(){${after}}`);
});

test("a function that is called once gives way to its value, in brackets where they are needed", () => {
  expect(shorten("float f(vec2 p,float a){return p.x-a;}void main(){c=2.*f(u+v,x-y);}")).toBe(
    "void main(){c=2.*((u+v).x-(x-y));}",
  );
});

test("a uniform keeps its name after an #if whose branches each open a bracket", () => {
  const text = "void f(){\n#if A\nif(a){\n#else\nif(b){\n#endif\n}}\nuniform float level;";
  expect(readShader(text).fixed).toContain("level");
});
