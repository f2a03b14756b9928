/** A page with classic scripts, a sheet that is named from the root, an image, and a file that must be a member of the zip. */
export const PAGE_PROJECT = {
  "golf.config.json": {
    entries: { game: { source: "index.html", target: "js13k", effort: "quick", assets: ["levels/*.json"] } },
  },
  "index.html": `<!doctype html>
<title>A little game</title>
<link rel="stylesheet" href="/style.css">
<h1>Loading</h1>
<img src="dot.svg">
<script src="js/game.js"></script>
<p>Press any key to hear about it.</p>
<script>
  onkeydown = () => alert("pressed");
</script>
`,
  "style.css": "h1 {\n  letter-spacing: 3px;\n}\n",
  "dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle r="4"/></svg>',
  "levels/1.json": '{ "name": "first level" }',
  "js/game.js": `var level = location.hash.slice(1) || 1;
fetch("levels/" + level + ".json").then((reply) => reply.json()).then(({ name }) => {
  document.querySelector("h1").textContent = name;
});
`,
};
