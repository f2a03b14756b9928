/** The globals that a contest's shim provides. */
import { isNamed, keyName } from "../../syntax/ast.js";
import type { Context } from "../pass.js";

export function isAssigned({ scopes }: Context, name: string): boolean {
  return scopes.nodes.some((node) => (isNamed(node, name) || keyName(node) === name) && scopes.isTarget(node));
}

/** The shim's global that holds this value for the whole run. */
export function shimName(context: Context, value: string): string | undefined {
  const [name] = Object.entries(context.environment.shim ?? {}).find(([, held]) => held === value) ?? [];
  return name === undefined || isAssigned(context, name) ? undefined : name;
}
