import { literalOf } from "../../syntax/ast.js";
import { literal } from "../../syntax/make.js";
import { uncaughtThrows } from "../helpers/listeners.js";
import type { Pass } from "../pass.js";

/** `throw new Error("Shader failed: " + log)` → `throw 0`. The program still stops where it did. */
export const quietErrors: Pass = {
  name: "quiet-errors",
  description: "Drops the messages of errors that nothing catches",
  run(context) {
    const messages = uncaughtThrows(context).flatMap(({ argument }) => {
      const isError =
        "callee" in argument && argument.callee.type === "Identifier" && /^[A-Za-z]*Error$/.test(argument.callee.name);
      const isPlain = context.effects.isPure(...(isError ? argument.arguments : [argument]));
      return isPlain && literalOf(argument)?.value !== 0 ? argument : [];
    });
    if (messages.length === 0 || !context.assumes("quiet-errors")) return;
    for (const message of messages) context.replace(message, literal(0));
  },
};
