/** Size against effort, as an SVG. */
export interface Curve {
  name: string;
  /** Bytes at each effort. The first is the size with no search, and the others are drawn as a share of it. */
  sizes: number[];
  /** Bytes under terser and RegPack. */
  stock: number;
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [760, 460, 60, 580, 40, 420];
const LINE_HEIGHT = 15;

function text(x: number, y: number, content: string, attributes = ""): string {
  return `<text x="${x.toFixed(0)}" y="${y.toFixed(0)}" ${attributes}>${content}</text>`;
}

export function effortPlot(efforts: string[], curves: Curve[]): string {
  const labels = ["terser + RegPack", ...efforts];
  const shares = curves.map(({ sizes, stock }) => [stock, ...sizes].map((size) => (100 * size) / sizes[0]));
  const lowest = Math.floor(Math.min(...shares.flat()) / 2) * 2;
  const highest = Math.max(110, ...shares.flat());
  // The stock sizes are far above the rest, so the scale changes at 100%.
  const middle = TOP + (BOTTOM - TOP) * 0.35;
  const xOf = (column: number): number => LEFT + 50 + ((RIGHT - LEFT - 50) * column) / (labels.length - 1);
  const yOf = (share: number): number =>
    share > 100
      ? middle - ((middle - TOP) * (share - 100)) / (highest - 100)
      : middle + ((BOTTOM - middle) * (100 - share)) / Math.max(2, 100 - lowest);

  const ticks: number[] = [];
  for (let share = lowest; share <= highest; share += share < 100 ? 2 : 20) ticks.push(share);
  const grid = ticks.map(
    (share) =>
      `<path d="M${LEFT} ${yOf(share).toFixed(0)}H${RIGHT}" stroke="#ddd"/>${text(LEFT - 6, yOf(share) + 4, `${share}%`, 'text-anchor="end"')}`,
  );

  let labelY = 0;
  const last = labels.length - 1;
  const lines = [...curves.keys()]
    .sort((a, b) => shares[b][last] - shares[a][last])
    .map((index) => {
      const colour = `hsl(${Math.round((360 * index) / curves.length)},65%,38%)`;
      const points = shares[index].map((share, column) => [xOf(column).toFixed(0), yOf(share).toFixed(0)]);
      labelY = Math.max(labelY + LINE_HEIGHT, yOf(shares[index][last]) + 4);
      return [
        `<g fill="${colour}">`,
        `<polyline points="${points.slice(0, 2).join(" ")}" fill="none" stroke="${colour}" stroke-dasharray="2 4"/>`,
        `<polyline points="${points.slice(1).join(" ")}" fill="none" stroke="${colour}" stroke-width="1.5"/>`,
        ...points.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="3"/>`),
        text(RIGHT + 10, labelY, `${curves[index].name}, ${curves[index].sizes.at(-1)} B`),
        "</g>",
      ].join("");
    });

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${Math.max(HEIGHT, Math.ceil(labelY) + 10)}" font-family="sans-serif" font-size="12">`,
    "<title>Size against effort</title>",
    '<rect width="100%" height="100%" fill="#fff"/>',
    text(LEFT, 20, "Packed size, as a share of the size with no search. The scale changes at 100%.", 'font-size="14"'),
    ...grid,
    ...labels.map((label, column) => text(xOf(column), BOTTOM + 24, label, 'text-anchor="middle"')),
    ...lines,
    "</svg>\n",
  ].join("\n");
}
