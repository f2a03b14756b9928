// The Web IDL of every standard, with partial definitions and mixins folded into their interfaces.
import { createRequire } from "node:module";
import type {
  AttributeMemberType,
  ConstantMemberType,
  IDLRootType,
  IDLTypeDescription,
  OperationMemberType,
} from "webidl2";

export interface Member {
  name: string;
  /** The short name of the standard that defines it. */
  standard: string;
  definition: AttributeMemberType | OperationMemberType | ConstantMemberType;
  /** Whether only secure pages have it. */
  isSecure: boolean;
}

export interface Interface {
  name: string;
  parent?: string;
  members: Member[];
}

const standards: Record<string, IDLRootType[]> = await createRequire(import.meta.url)("@webref/idl").parseAll();

export const INTERFACES = new Map<string, Interface>();
export const TYPEDEFS = new Map<string, IDLTypeDescription>();
export const ENUMS = new Set<string>();

const mixins = new Map<string, Interface>();
for (const [standard, roots] of Object.entries(standards)) {
  for (const root of roots) {
    if (root.type === "typedef") TYPEDEFS.set(root.name, root.idlType);
    if (root.type === "enum") ENUMS.add(root.name);
    if (root.type !== "interface" && root.type !== "interface mixin" && root.type !== "namespace") continue;
    const table = root.type === "interface mixin" ? mixins : INTERFACES;
    const whole = table.get(root.name) ?? { name: root.name, members: [] };
    table.set(root.name, whole);
    whole.parent ??= root.inheritance ?? undefined;
    for (const definition of root.members) {
      if (definition.type !== "attribute" && definition.type !== "operation" && definition.type !== "const") continue;
      if (!definition.name || ("special" in definition && definition.special === "static")) continue;
      const isSecure = [...root.extAttrs, ...definition.extAttrs].some(({ name }) => name === "SecureContext");
      whole.members.push({ name: definition.name, standard, definition, isSecure });
    }
  }
}
for (const root of Object.values(standards).flat())
  if (root.type === "includes")
    INTERFACES.get(root.target)?.members.push(...(mixins.get(root.includes)?.members ?? []));

// The second version of WebGL has every member of the first, and so counts as extending it.
const [first, second] = ["WebGL", "WebGL2"].map((name) => INTERFACES.get(`${name}RenderingContext`) as Interface);
second.parent = first.name;
second.members = second.members.filter((member) => !first.members.includes(member));

export function descendsFrom(name: string | undefined, ancestor: string): boolean {
  return name !== undefined && (name === ancestor || descendsFrom(INTERFACES.get(name)?.parent, ancestor));
}
