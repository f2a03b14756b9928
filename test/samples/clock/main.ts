const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
const RADIUS = 100;
const MS_PER_SECOND = 1000;
const MS_PER_MINUTE = 60 * MS_PER_SECOND;
const MS_PER_HOUR = 60 * MS_PER_MINUTE;

type Attributes = Record<string, string | number>;

interface HandSpec {
  length: number;
  width: number;
  color: string;
  /** The time that one revolution takes. */
  periodMs: number;
}

const HANDS: HandSpec[] = [
  { length: 50, width: 6, color: "#222222", periodMs: 12 * MS_PER_HOUR },
  { length: 75, width: 4, color: "#222222", periodMs: MS_PER_HOUR },
  { length: 85, width: 1.5, color: "crimson", periodMs: MS_PER_MINUTE },
];

const CITIES = [
  { name: "Honolulu", utcOffset: -10 },
  { name: "Reykjavik", utcOffset: 0 },
  { name: "Mumbai", utcOffset: 5.5 },
  { name: "Tokyo", utcOffset: 9 },
];

function addShape(parent: Element, tag: keyof SVGElementTagNameMap, attributes: Attributes): SVGElement {
  const shape = document.createElementNS(SVG_NAMESPACE, tag);
  for (const [name, value] of Object.entries(attributes)) {
    shape.setAttribute(name, String(value));
  }
  return parent.appendChild(shape);
}

function addLabel(parent: Element, text: string, x: number, y: number): SVGElement {
  const label = addShape(parent, "text", { x, y, "text-anchor": "middle", "dominant-baseline": "central" });
  label.textContent = text;
  return label;
}

const twoDigits = (value: number): string => Math.floor(value).toString().padStart(2, "0");

/** Adds a clock to the page, and returns the function that sets it. */
function createClock(name: string, utcOffset: number): (now: number) => void {
  const svg = addShape(document.body, "svg", { viewBox: "-110 -110 220 250", width: 220 });
  const face = addShape(svg, "circle", { r: RADIUS, stroke: "#222222", "stroke-width": 4 });

  for (let minute = 0; minute < 60; minute++) {
    const tickLength = minute % 5 === 0 ? 10 : 4;
    addShape(svg, "line", {
      y1: RADIUS - tickLength,
      y2: RADIUS,
      stroke: "#222222",
      transform: `rotate(${minute * 6})`,
    });
  }
  for (let hour = 1; hour <= 12; hour++) {
    const angle = (hour / 12) * 2 * Math.PI;
    addLabel(svg, String(hour), Math.sin(angle) * RADIUS * 0.78, -Math.cos(angle) * RADIUS * 0.78);
  }

  const caption = addLabel(svg, name, 0, RADIUS + 20);
  const hands = HANDS.map(({ length, width, color, periodMs }) => ({
    periodMs,
    line: addShape(svg, "line", {
      y1: 10,
      y2: -length,
      stroke: color,
      "stroke-width": width,
      "stroke-linecap": "round",
    }),
  }));

  return (now) => {
    const localTime = now + utcOffset * MS_PER_HOUR;
    const hours = (localTime / MS_PER_HOUR) % 24;
    const minutes = (localTime / MS_PER_MINUTE) % 60;
    const isDaytime = hours >= 6 && hours < 18;
    face.setAttribute("fill", isDaytime ? "ivory" : "lightsteelblue");
    caption.textContent = `${name} ${twoDigits(hours)}:${twoDigits(minutes)}`;
    for (const { line, periodMs } of hands) {
      line.setAttribute("transform", `rotate(${((localTime % periodMs) / periodMs) * 360})`);
    }
  };
}

const clocks = CITIES.map(({ name, utcOffset }) => createClock(name, utcOffset));

function tick(): void {
  const now = Date.now();
  for (const setTime of clocks) setTime(now);
}

tick();
setInterval(tick, 100);
