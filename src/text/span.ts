/** UTF-16 offsets, end excluded. */
export interface Span {
  start: number;
  end: number;
}

export function shiftSpan({ start, end }: Span, by: number): Span {
  // `| 0` keeps them integers when `by` is -0. After one float, V8 would box the offsets of every span and every word.
  return { start: (start + by) | 0, end: (end + by) | 0 };
}
