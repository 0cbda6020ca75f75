import type { Span } from '../../text/span';
import type { Unit } from './unit';

/** A number found in running text. `printed` is exactly its span. */
export interface ScannedNumber extends Span {
  printed: string;
  /** The digits with their printed sign and no scale. */
  number: number;
  /** In base units. */
  value: number;
  /** 0 unless a word or sign beside the number says otherwise. */
  scale: number;
  unit: Unit;
  /** `date` is a day or a month; `reference` names something, as in "Note 7", "10-K" and "(1)". */
  role: 'figure' | 'year' | 'date' | 'reference';
  /** It is one end of a range, next to the other. */
  range?: 'low' | 'high';
}
