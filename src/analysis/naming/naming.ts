/**
 * Which mentions of a property must agree on its name, and whether anything but such a mention can see that name.
 *
 * The flow analysis must also know each value's range and each call's effects, so it gives an object up at the first
 * thing that it cannot follow, and with it all that the object holds. This one only asks which objects reach which
 * member expression, and so can go on through prototypes, copies, promises and computed keys. It gives up a single
 * name where it can, and a whole object only when unknown code gets hold of it.
 */
import type { Node } from "../../syntax/ast.js";
import type { Environment } from "../environment.js";
import type { Flow } from "../flow/flow.js";
import type { Scopes } from "../scopes.js";
import { callConverters } from "./definitions.js";
import type { Group, Thing } from "./graph.js";
import { Interpreter } from "./interpreter.js";
import { World } from "./world.js";

/**
 * The graph of a real game has a few items for each node of its code. Where nearly every object may reach nearly every
 * call, the graph grows with the cube of that, and would fill the memory.
 */
const MOST_ITEMS = { perNode: 50, atLeast: 50_000 };

export class Naming {
  /** The code that keeps anything from being known, if there is such. Then the other answers mean nothing. */
  readonly obstacle: Node | undefined;
  /** Whether the obstacle is that the graph grew too large. */
  readonly isTangled: boolean;
  private readonly world: World;
  private readonly onPrototypes = new Set<Group>();

  constructor(scopes: Scopes, flow: Flow, environment: Environment) {
    const world = new World(scopes, flow, environment);
    // Code that is not in the tree may add anything to the built-in prototypes.
    const { unseen } = scopes.script;
    const words = [...(unseen?.codeWords ?? []), ...(environment.code ?? [])];
    if (unseen?.isUnknown || environment.hasOtherScripts || words.some((word) => /prototype|__proto__/i.test(word)))
      world.obstacle = scopes.script;
    world.each(world.things, (thing) => callConverters(world, thing));
    new Interpreter(world).start();
    const limit = MOST_ITEMS.atLeast + MOST_ITEMS.perNode * scopes.nodes.length;
    world.solve(() => world.obstacle !== undefined || world.size > limit);
    this.world = world;
    this.isTangled = !world.obstacle && world.size > limit;
    this.obstacle = this.isTangled ? scopes.script : world.obstacle;
    const prototypes = new Set(world.things.items.flatMap((thing) => thing.prototypes.items));
    for (const { fields } of prototypes)
      for (const { definedBy, group } of fields.items)
        if (definedBy.items.length > 0) this.onPrototypes.add(group.leader);
  }

  /** The group of a member expression, a property or a class's member. Code that never runs has none. */
  groupOf(mention: Node): Group | undefined {
    return this.world.mentions.get(mention)?.leader;
  }

  /** Whether nothing ever looks a class's method up, though it may look up others of its group. */
  isUnusedMethod(method: Node): boolean {
    const field = this.world.methods.get(method);
    return field !== undefined && !field.isRead && !field.group.leader.cause;
  }

  /** Whether a computed store is only ever to plain objects whose indices nothing looks at. */
  hasUnseenElements(target: Node): boolean {
    const isUnseen = ({ kind, isDerived, showsElements, leakedBy }: Thing): boolean =>
      kind === "object" && !isDerived && !showsElements && leakedBy.items.length === 0;
    return this.world.computedStores.get(target)?.items.every(isUnseen) ?? false;
  }

  /** Whether an object may inherit a member of this group. */
  mayBeInherited(group: Group): boolean {
    return this.onPrototypes.has(group);
  }

  /** Each member that the program gives to an object or a class, with the code that keeps it from being renamed. */
  *keptMembers(): Generator<{ name: string; group: Group; cause: Node }> {
    for (const { kind, fields, leakedBy } of this.world.things.items) {
      if (kind !== "object" && kind !== "prototype" && kind !== "class") continue;
      for (const { name, definedBy, group } of fields.items) {
        const { leader } = group;
        if (leader.cause && definedBy.items.length > 0)
          yield { name, group: leader, cause: leakedBy.items[0] ?? leader.cause };
      }
    }
  }
}
