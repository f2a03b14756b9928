import { describe, expect, test } from "vitest";
import { verifyPages } from "../../src/replay/index.js";
import { page, replay, watch } from "./helpers.js";

const INPUTS = [
  [1, "keydown", "ArrowDown"],
  [1, "keydown", "KeyA"],
  [1, "click", 9, 9, { button: 2 }],
];

/** `«a|b»` is `a` in the first page and `b` in the second. */
const sides = (both) => ["$1", "$2"].map((side) => both.replace(/«(.*?)\|(.*?)»/g, side));
const hashes = async (html) => (await watch(html, replay(2, INPUTS))).hashes;

test.each([
  "a<p hidden style=display:block>«a|b»",
  "a<dialog style=display:block>«a|b»",
  "<style>head,style{display:block}/*«a|b»*/</style>a",
  "<style>p{«margin-left:9px|margin:0»}</style><p style=«margin:0|margin-left:9px»>a",
  "<style>p:after{content:attr(data-n)}</style><p data-n=«1|2»>a",
  "<style «media=print|»>p{color:red}</style><p>a",
  "<style>p:not(:hover){color:«red|blue»}</style><p>a",
  "<style>«p:hover b|p b:hover»{color:red}</style><p>a<b>b",
  "<style>p>:hover{color:«red|blue»}</style><p>a<b>b",
  "<style>p« |»:hover{color:red}</style><p>a<b>b",
  "<style>b{display:none}p:hover b{display:block}</style><p>a<b>«b|c»",
  "<style>b{display:none}@media(min-width:9px){b{display:block}}</style><p>a<b>«b|c»",
  "<style>p{&.a{color:red}}</style><p class=«a|b»>a",
  "<style>.a:hover .b{color:red}</style><p class=«a|b»>a<b class=«b|a»>b",
  "<style>.«a|c»:hover b{color:red}</style><p class=a>a<b>b",
  "<!doctype html><style>.«A|a»:hover b{color:red}</style><p class=a>a<b>b",
  "<style>[class^=a]:hover b{color:red}</style><p class=«a|b»>a<b>b",
  "<style>:TARGET:hover b{color:red}</style><p id=«a|b»>a<b>b",
  "<style>p:hover b:after{content:attr(class)}</style><p>a<b class=«a|b»>b",
  "<style>p{& b:after{content:'.«a|b»'}}</style><p>a<b>b",
  "<style>#a:hover b{color:red}</style><p id=«a|b»>a<b>b",
  "<style>«#a|.a»:hover b{color:red}</style><p id=a class=a>a<b>b",
  "<style>p{& b{color:#«abc|def»}}</style><p>a<b>b",
  "<svg><style>rect{fill:«red|blue»}</style><rect width=9 height=9 />",
  "<input id=i><script>«i.focus()|»</script>",
  "<input «autofocus|»>",
  "a<script>console.log({view:window,lives:«1|2»})</script>",
  "<select id=s multiple><option selected>a<option>b</select><script>s[1].selected=«0|1»</script>",
  "<p id=p>a<script>p.scrollTop=«9|99»</script>",
  "a<script>document.designMode='«on|off»'</script>",
  "«<!doctype html>|»<canvas style=height:100%></canvas>",
  "<body style=display:flex;gap:9px>«<span>a</span>|a»b",
  "<body style=display:grid>«<div></div>|»<div>b",
  "<«body|div» style=background:red>a",
  "<«span|div» style=background:red>a",
  "a<script>oncontextmenu=e=>«false|0»</script>",
  "a<script>onkeydown=e=>{«e.preventDefault()|»}</script>",
])("tells apart %s", async (both) => {
  const [a, b] = sides(both);
  expect(await hashes(a)).not.toEqual(await hashes(b));
});

test.each([
  "<style>p{«margin-left:9px|»}</style><p style=margin:0>a",
  "<style>p{border-radius:1px;«border:0|»}</style><p «|style=border:0»>a",
  "<style>p:«:|»after{content:'a'}</style><p>a",
  "<style>p:hover«  > |>»b{color:«red|#f00»}</style><p>a<b>b",
  "<style>.«card|a»:hover .«title|b»{color:red}</style><p class='«wide card|a c»'>a<b class=«title|b»>b",
  "<style>.«target|a»:hover #«id|b»{content:'class'}</style><p class=«target|a»>a<b id=«id|b»>b",
  "<style>p{& b:not(.«isDone|a»){color:red}}</style><p>a<b class=«isDone|a»>b",
  "<style>p{&#«menu|a»{color:«#f00|red»}}</style><p id=«menu|a»>a<b «id=unused|»>b",
  "«<!doctype html>|»<style>html,body,canvas{height:100%}</style><canvas></canvas>",
  "<input id=i «autofocus|»><script>«|i.focus()»</script>",
  "a<script>onkeydown=e=>e.key!='a'?1:«false|0»;onkeyup=onclick=e=>«false|0»</script>",
])("takes as equal %s", async (both) => {
  const [a, b] = sides(both);
  expect(await hashes(a)).toEqual(await hashes(b));
});

describe("generated input", { timeout: 120_000 }, () => {
  test.each([
    ["setInterval(()=>«x|y».fill(),16)", "unjudged", /a crashed at frame 1, before any input: ReferenceError/],
    ["«|setTimeout(()=>p.append(1),2e4)»", "different", /"generated tour, and a wait" at frame 1200/],
    ["setTimeout(()=>p.append(1),«1|2»e6)", "unjudged", /b sets a timer of 2000 s, which no replay waited for/],
    ["onkeydown=e=>{if(e.key=='«Q|R»')p.append(1)}", "different", /"key":"[QR]"/],
  ])("%s is %s", async (script, kind, message) => {
    const [a, b] = sides(`<p id=p>a<script>${script}</script>`);
    const { verdict } = await verifyPages(page("a", a), page("b", b), { effort: "quick", browser: false });
    expect(verdict).toMatchObject({ kind, message: expect.stringMatching(message) });
  });
});
