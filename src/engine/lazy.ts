/** Makes a value on first use and keeps it. A failure is not kept, so the next use tries again. */
export function lazy<Args extends unknown[], Value>(
  make: (...args: Args) => Promise<Value>,
): (...args: Args) => Promise<Value> {
  let value: Promise<Value> | undefined;
  return (...args) =>
    (value ??= make(...args).catch((error: unknown) => {
      value = undefined;
      throw error;
    }));
}
