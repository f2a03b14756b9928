import { PNG } from "pngjs";
import { page } from "./helpers.js";

/** A red picture, or one with this much red, stored in one of two ways. */
export function png(colorType, red = 255) {
  const picture = new PNG({ width: 4, height: 4 });
  picture.data.fill(Buffer.from([red, 0, 0, 255]));
  return PNG.sync.write(picture, { colorType });
}

const START = `
function start(level, more, status) {
  const image = new Image();
  image.onload = () => {
    c.getContext("2d").drawImage(image, level.x, more.y);
    document.title = order.join() + status + "é";
  };
  image.src = SPRITE;
}
function unused() {
  alert(1);
}`;

/** A project as its author wrote it. */
export const AUTHORED = page(
  "index.html",
  `<!doctype html><meta charset=utf-8>
  <link rel=stylesheet href="css/main.css?v=2">
  <script defer src=/js/last.js></script>
  <script type=module src=js/module.js></script>
  <script src="js/the first.js"></script>
  <p>
    Hello
  </p>
  <img src=img/red.png><canvas id=c></canvas>`,
  {
    "css/main.css": "p {\n  color: #ff0000;\n  background-image: url(../img/red.png);\n}",
    "img/red.png": png(6),
    "level.json": '{"x": 3}',
    "more.json": '{"y": 5}',
    "js/the first.js": `\ufefforder = ["first"];\r\nSPRITE = "img/red.png";${START}`,
    "js/last.js": 'order.push("last")',
    "js/module.js": `order.push("module");
      const { status } = await fetch("missing.json");
      const level = await (await fetch("level.json")).json();
      const request = new XMLHttpRequest();
      request.open("GET", "more.json");
      request.responseType = "json";
      request.onload = () => start(level, request.response, status);
      request.send();`,
  },
);

/** The same project as an entry. */
export function packed({ sprite = png(2), background = png(2), picture = png(2) } = {}) {
  const url = (bytes) => `data:image/png;base64,${bytes.toString("base64")}`;
  const markup = `<style>p{color:red;background-image:url(${url(background)})}</style><p>Hello</p><img src=a><canvas id=c></canvas>`;
  const code = `document.write("${markup}");order=["first","last","module"];SPRITE="${url(sprite)}";${START};start({x:3},{y:5},404)`;
  return page("entry", `<!doctype html><meta charset=utf-8><script>${code}</script>`, { a: picture });
}
