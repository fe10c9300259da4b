// What the module asks about an argument. These hold for values of other realms too, such as frames.

const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

/** A value as a message quotes it. */
export function show(value: unknown): string {
  if (Object(value) === value) {
    return Array.isArray(value) ? `Array(${value.length})` : tagOf(value);
  }
  const text = String(value);
  const excerpt = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  return typeof value === "string" ? JSON.stringify(excerpt) : excerpt;
}

/** The length of an array or a typed array. */
export function lengthOf(value: unknown): number | undefined {
  const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
  return isList ? Number((value as ArrayLike<unknown>).length) : undefined;
}

/** Whether its keys are all that it holds, which is not so of a `Map`. */
export function isRecord(value: unknown): boolean {
  return tagOf(value) === "Object";
}

/** A view of an `ArrayBuffer`, or of a `Uint8Array` such as Node's `Buffer`. */
export function bytesOf(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value) && tagOf(value) === "Uint8Array") {
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  }
  return tagOf(value) === "ArrayBuffer" ? new Uint8Array(value as ArrayBuffer) : undefined;
}
