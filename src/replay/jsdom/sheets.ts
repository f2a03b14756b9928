import type { DOMWindow } from "jsdom";
import { type Sheet, Styles, sheetsOf } from "../shared/snapshot/styles.js";

const lastRead = new WeakMap<DOMWindow, { sheets: Sheet[]; styles: Styles }>();

/** A window's styles. Reading the rules is slow, so it is done again only when a sheet has come, gone or changed. */
export function stylesOf(window: DOMWindow): Styles {
  const sheets = sheetsOf(window);
  const known = lastRead.get(window);
  const isSame = ({ rules, condition }: Sheet, index: number): boolean =>
    rules === sheets[index].rules && condition === sheets[index].condition;
  if (known?.sheets.length === sheets.length && known.sheets.every(isSame)) return known.styles;
  const styles = new Styles(sheets);
  lastRead.set(window, { sheets, styles });
  return styles;
}

/** Says that a rule has changed. */
export function forgetStyles(window: DOMWindow): void {
  lastRead.delete(window);
}
