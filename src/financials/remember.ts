/** The value for a key, worked out the first time that it is asked for. */
export function remember<Key, Value>(known: Map<Key, Value>, key: Key, work: () => Value): Value {
  const value = known.get(key);
  if (value !== undefined || known.has(key)) return value as Value;
  const worked = work();
  known.set(key, worked);
  return worked;
}
