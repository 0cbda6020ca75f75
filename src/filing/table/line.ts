import type { BodyRow } from './shape';

/** A body row, with what the rows around it say of it. */
export interface Line extends BodyRow {
  name: string;
  /** The headings that it stands under, outermost first, as printed. */
  headings: string[];
  total: boolean;
  /** The line that adds it up, which is of the same unit. */
  sum?: Line;
}
