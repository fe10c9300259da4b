// Rules, levels and the like are frozen data with methods. They hold nothing in the module.

export type Frozen<T> = { readonly [Key in keyof T]: Frozen<T[Key]> };

/** A definition going in, where only the `Needed` keys have no default. */
export type Given<T, Needed extends keyof T = never> = Frozen<Partial<T> & Pick<T, Needed>>;

/** Gives an instance the fields that the module has validated, for good. */
export function settle<T extends object>(instance: T, fields: object): T {
  return freeze(Object.assign(instance, fields));
}

/** An instance for fields that come from the module, and so need no validating. */
export function valueOf<T extends object>(type: { prototype: T }, fields: object): T {
  return settle(Object.create(type.prototype), fields);
}

function freeze<T>(value: T): T {
  if (Object(value) === value) Object.values(value as object).forEach(freeze);
  return Object.freeze(value);
}
