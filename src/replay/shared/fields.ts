import type { DOMWindow } from "jsdom";
import { BUBBLING } from "./surface.js";

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const BUTTON_TYPES = /^(button|submit|reset|checkbox|radio|hidden|image|file)$/;

/** The controls whose value a person can set. */
export function fieldsOf(window: DOMWindow): Field[] {
  const controls = Array.from(window.document.querySelectorAll<Field>("input, textarea, select"));
  return controls.filter((field) => !BUTTON_TYPES.test(field.type) && !field.matches("[disabled], [readonly]"));
}

/** What a field holds once it is set to a share of its range. */
function valueAt(field: Field, share: number): string {
  if ("options" in field) return field.options[Math.round(share * (field.options.length - 1))]?.value ?? "";
  if (field.type === "color")
    return `#${Math.round(share * 0xffffff)
      .toString(16)
      .padStart(6, "0")}`;
  const setting = (name: string, otherwise: number): number => {
    const number = Number.parseFloat(field.getAttribute(name) ?? "");
    return Number.isNaN(number) ? otherwise : number;
  };
  const [min, max, step] = [setting("min", 0), setting("max", 100), setting("step", 1) || 1];
  return String(Number((min + Math.round((share * (max - min)) / step) * step).toPrecision(12)));
}

/** Sets the nth field, wrapping round, to some text or to a share of its range. */
export function setField(window: DOMWindow, index: number, value: string | number): void {
  const fields = fieldsOf(window);
  const field = fields[index % fields.length];
  if (!field) return;
  const text = typeof value === "number" ? valueAt(field, value) : value;
  if ("options" in field && !Array.from(field.options).some((option) => option.value === text)) return;
  field.focus();
  field.value = text;
  for (const type of ["input", "change"]) field.dispatchEvent(new window.Event(type, BUBBLING));
}
