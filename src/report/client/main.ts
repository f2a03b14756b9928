/** The report's page. */
import { element } from "../../support/web/element.js";
import type { PageData } from "../types.js";
import { codePane } from "./code-pane.js";
import {
  dictionaryPanel,
  filesPanel,
  functionsPanel,
  leftoversPanel,
  linesPanel,
  passesPanel,
  unreplayedPanel,
  waysPanel,
} from "./panels.js";
import { playPanel } from "./player.js";
import { Selector } from "./selection.js";
import { sourcePane } from "./source-pane.js";
import { summary } from "./summary.js";
import { onKeys, tabs } from "./widgets.js";

const data: PageData = JSON.parse(document.getElementById("data")?.textContent ?? "");
const selector = new Selector(data);
const details = tabs({
  ...(data.report.ways.length > 0 && { "To fit": () => waysPanel(data, selector) }),
  Lines: () => linesPanel(data, selector),
  Functions: () => functionsPanel(data, selector),
  Dictionary: () => dictionaryPanel(data, selector),
  Passes: () => passesPanel(data),
  Unreplayed: () => unreplayedPanel(data, selector),
  Left: () => leftoversPanel(data, selector),
  Files: () => filesPanel(data),
  Play: () => playPanel(data),
});
onKeys(document.body, { Escape: () => selector.clear() });
document.body.append(
  summary(data.report),
  element("main", {}, sourcePane(data, selector), codePane(data, selector), details),
);
