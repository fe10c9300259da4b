/** Whether two pieces of plain data are equal, whatever the order of their keys. */
export function same(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!(one instanceof Object && other instanceof Object)) return false;
  return keysOf(one, other).every((key) => same(Reflect.get(one, key), Reflect.get(other, key)));
}

export class Conflict extends Error {}

/**
 * A three-way merge: `now`, with the change that leads `from` one value `to` another. What that
 * change does not touch stays as it is now, down to a single option of a level.
 *
 * @throws {Conflict} If something that it touches has changed since.
 */
export function merged<T>(from: T, to: T, now: T): T {
  if (same(from, to)) return now;
  if (same(from, now) || same(to, now)) return to;
  if (!(isRecord(from) && isRecord(to) && isRecord(now))) throw new Conflict();
  const entries = keysOf(from, to, now).map((key) => [key, merged(from[key], to[key], now[key])]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

const keysOf = (...objects: object[]): string[] => [...new Set(objects.flatMap(Object.keys))];

const isRecord = (value: unknown): value is Record<string, unknown> =>
  value instanceof Object && !Array.isArray(value);
