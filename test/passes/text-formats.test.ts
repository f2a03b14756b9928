import { describe, expect, test } from "vitest";
import { shortenDeclarations, shortenSheet } from "../../src/passes/helpers/formats/css.js";
import { readShader, writeShader } from "../../src/passes/helpers/formats/glsl.js";
import { HOLE } from "../../src/passes/helpers/formats/hole.js";
import { shortenMarkup } from "../../src/passes/helpers/formats/html.js";
import { simplifyGlsl } from "../../src/syntax/glsl-simplify.js";

/** Each case is a text and what it must become, or a text alone that must stay. `§` stands for a hole. */
function check(shorten, cases) {
  test.each(cases)("%j", (...[text, expected = text]) => {
    expect(shorten(text.replaceAll("§", HOLE)).replaceAll(HOLE, "§")).toBe(expected);
  });
}

describe("style sheets", () =>
  check(
    (text) => shortenSheet(text, false),
    [
      ["ul { top: 0; li:not(.a) .b { top: 0; } left: 0; }", "ul{top:0;li:not(.a) .b{top:0}left:0"],
      ["p { a :hover, & > b + i { top: 0 } }", "p{a :hover,&>b+i{top:0"],
      ["a { top: 0 }; b { top: 0 }", "a{top:0};b{top:0"],
      ["a/* */.b, a/* */b, a /* */ b { top: 0 }", "a.b,a/**/b,a b{top:0"],
      ["li:nth-child(2n + §) { top: 0 }", "li:nth-child(2n + §){top:0"],
      ["@media (min-width: 9px) and (color) { a { top: 0 } }", "@media(min-width:9px) and (color){a{top:0"],
      ["@property --a { initial-value: 0.50; }", "@property --a{ initial-value: 0.50; }"],
      ['@import "a.css" ; a { top: 0 }', '@import "a.css";a{top:0'],
      ["a { top: 0 } b"],
      ["a { top: 0 } } b { top: 0 }"],
      ["a { content: 'x\n }"],
      [".\\31  b { top: 0 }"],
      [`a { top: ${"(".repeat(600)}${")".repeat(600)} }`],
    ],
  ));

describe("declarations", () =>
  check(shortenDeclarations, [
    [
      "margin: 0px 0.50em ! important; flex: 1 0px; transition: top 0s",
      "margin:0 .5em!important;flex:1 0px;transition:top 0s",
    ],
    ["line-height: 0px; border-color: 0px; z-index: 1.0", "line-height:0px;border-color:0px;z-index:1.0"],
    [
      "top: calc( (0px) - §px ); left: calc((1px) var(--sign) (2px))",
      "top:calc((0px) - §px);left:calc((1px) var(--sign) (2px))",
    ],
    ["--a: 0.50  black ; --b: ; --c: { a : b } c", "--a:0.50  black;--b: ;--c:{ a : b } c"],
    ["background: url( 'a  b' ) black, element(#aabbcc)", "background:url( 'a  b' )#000,element(#aabbcc)"],
    ["content: '\\2605  ;}' ; animation: black 1s", "content:'\\2605  ;}';animation:black 1s"],
    ["box-shadow: rgb(255, 0, 0) §px 0; color: #ffffff§", "box-shadow:red §px 0;color:#ffffff§"],
    ["top: 0; a { top: 0 }"],
  ]));

describe("markup", () =>
  check(
    (text) => shortenMarkup(text, { spaces: true, sheets: true, styles: true }),
    [
      ["<p>a</p><table></table>", "<p>a</p><table>"],
      ["<p>a</p><div>b</div>", "<p>a<div>b"],
      ["<p>a</p><form>b</form>", "<p>a</p><form>b"],
      ["<select><option>a</option></select><input>", "<select><option>a</select><input>"],
      ["<select><option><b>a</b>b</option></select>"],
      ['<h§ id="a">a</h§><b>b</b>', "<h§ id=a>a</h§><b>b</b>"],
      ['<b title="a>  b">c  d</b>', '<b title="a>  b">c d'],
      ["<style>a{content:'a  b'}</style><!--a  b-->"],
      [
        '<style> a { top: 0px; } </style><b style="color: black; top: §px;">',
        "<style>a{top:0}</style><b style=color:#000;top:§px>",
      ],
      ['<b>Write style="top: 0px"'],
      ['<template><tr><form title="a  b"></form></template>'],
      ["<template><b>a</b>b</template>", "<template><b>a</b>b"],
      ["上\n  下  左", "上\n下 左"],
    ],
  ));

describe("shaders", () => {
  const shorten = (text) => {
    const shader = readShader(text);
    return shader ? writeShader(shader, new Map()) : text;
  };
  check(shorten, [
    [
      "a = vec2Of(1.0) + mat2x2(1.0) + vec2(1.0, -0.0) + vec2(1.0 / 2.0);",
      "a=vec2Of(1.)+mat2x2(1.)+vec2(1,-0.)+vec2(1./2.);",
    ],
    ["#version 300 es\na = mat2x2(1.0);", "#version 300 es\na=mat2x2(1);"],
    ["#define vec2 f\na = vec2(1.0);", "#define vec2 f\na=vec2(1.);"],
    ["#define F f(\na = vec2(F 2.0, 1.0));", "#define F f(\na=vec2(F 2.,1.));"],
    ["a = b - § + vec2(§.0, 1.0);", "a=b- §+vec2(§.0,1);"],
    ["a = b-§;"],
    ["a = light§;"],
    ["\n#version 300 es\na = 1.0;"],
  ]);

  describe("statements", () => {
    const inMain = ([before, after]) => [before, after ?? before].map((code) => `void main(){${code}}`);
    check(
      (text) => shorten(simplifyGlsl(text)),
      [
        ...[
          ["const int n=48;for(int i=0;i<n;i++){c+=d;}", "for(int i=0;i<48;i++)c+=d;"],
          ["float a=x+y;c=a*z;", "c=(x+y)*z;"],
          ["float a=x*y;c=z/a+w;", "c=z/(x*y)+w;"],
          ["float a=x*y;x=a+z;", "x=x*y+z;"],
          ["vec2 a=-p;c=a.x;", "c=(-p).x;"],
          ["float a=x;float b=y;c=a*a+b*b;", "float a=x,b=y;c=a*a+b*b;"],
          ["float a=p.x;p.x=1.;c=a;"],
          ["float a=x;c=x++ +a;"],
          ["float a=x;x=1.,c=a;"],
          ["float a=f(x);for(int i=0;i<9;i++)c+=a;"],
          ["float a=x;{float x=y*y;c=a+x*x;}"],
          ["float a=x;(x)=1.;c=a;"],
          ["if(a){if(b)c=d;}else c=e;"],
        ].map(inMain),
        ["float g;float f(){return g+=1.;}void main(){float a=f();c=g+a;}"],
        ["float g;float f(){return g;}void main(){g=x;float a=f();g=y;c=a;}"],
        ["vec4 f(){return gl_FragColor;}void main(){vec4 a=f();gl_FragColor=y;c=a;}"],
        ["float[2]g;float f(){return g[0]+=1.;}void main(){float a=f();c=g[0]+a;}"],
        ["smooth out float g,h;float f(){return h=1.;}void main(){float a=f();c=h+a;}"],
        [
          "float g=1.;float f(){return g;}void main(){float a=f();g=a*y;}",
          "float g=1.;float f(){return g;}void main(){g=f()*y;}",
        ],
        ["uniform mediump float u;void main(){float a=u;c=a*1e6;}"],
        ["void f(inout float v){v=1.;}void main(){float a=x;f(x);c=a;}"],
        ["void main(){float a=dFdx(x);if(b)c=a;}"],
        ["#define A a\nvoid main(){float a=x;c=a+A;}"],
      ].map(([before, after]) => (after === before || !after ? [before] : [before, after])),
    );
  });

  test("a built-in function keeps its name when a shader overloads it", () => {
    expect(readShader("vec4 texture2DLod(int a) {} void f() {}")?.fixed).toEqual(new Set(["main", "texture2DLod"]));
  });
});
