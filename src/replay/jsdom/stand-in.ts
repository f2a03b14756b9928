/** Takes the place of an API that is not modelled, so that the page can carry on. Any use of it gives another. */
export function createStandIn(onUse: () => void): object {
  const members = new Map<string | symbol, unknown>([[Symbol.toPrimitive, () => ""]]);
  const use = (): object => {
    onUse();
    return createStandIn(onUse);
  };
  // biome-ignore lint/complexity/useArrowFunction: the stand-in must work with `new`
  return new Proxy(function () {}.bind(null), {
    apply: use,
    construct: use,
    get(_, member) {
      if (typeof member === "string" && !members.has(member)) members.set(member, use());
      return members.get(member);
    },
    set(_, member, value) {
      members.set(member, value);
      return true;
    },
  });
}
