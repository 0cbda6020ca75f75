/** A `Map` or a `WeakMap`. */
interface Known<Key, Value> {
  get(key: Key): Value | undefined;
  has(key: Key): boolean;
  set(key: Key, value: Value): unknown;
}

/** The value for a key, worked out the first time that it is asked for. */
export function remember<Key, Value>(known: Known<Key, Value>, key: Key, work: () => Value): Value {
  const value = known.get(key);
  if (value !== undefined || known.has(key)) return value as Value;
  const worked = work();
  known.set(key, worked);
  return worked;
}

const MOST_TEXTS = 20_000;

/** A function of a text that keeps its results, since filings repeat their labels. It starts afresh once it is full. */
export function remembering<Value>(work: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      if (known.size > MOST_TEXTS) known.clear();
      known.set(text, (value = work(text)));
    }
    return value;
  };
}
