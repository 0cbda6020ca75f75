import type { Figure } from '../filing/filing';
import type { Term } from '../glossary/term';
import type { Period } from '../period/period';

export type Axis = 'segment' | 'region' | 'product' | 'share-class' | 'other';

/** A part of the company that a figure is confined to. */
export interface Member {
  axis: Axis;
  /** As printed. */
  name: string;
}

export type Basis = 'reported' | 'restated' | 'previously-reported' | 'non-gaap' | 'forecast';

export interface Meaning {
  /** The glossary's line item. A segment's revenue is revenue too, with a member. */
  item?: Term;
  /** The XBRL concept without its prefix, tagged or predicted. */
  concept?: string;
  period: Period | null;
  /** Outermost first, and empty for a consolidated figure. */
  members: Member[];
  basis: Basis;
  /** Times the printed value, it gives the item's natural sign: an amount spent is positive, a loss negative. */
  sign: 1 | -1;
  /** The chance that `item` and `concept` are right; 1 for a tagged figure. */
  certainty: number;
}

/** The figure that is meant by a line item and a period. */
export interface ItemFigure {
  figure: Figure;
  sign: 1 | -1;
  /** In base units, with the item's natural sign. */
  value: number;
  certainty: number;
}

export interface Part {
  figure: Figure;
  /** Whether its printed value is added or taken away. */
  sign: 1 | -1;
}

/** A figure that should equal others: a total its parts, assets the claims on them, or a figure its repeat. */
export interface Sum {
  kind: 'total' | 'balance' | 'repeat';
  total: Figure;
  parts: Part[];
  /** What the parts come to, in base units. */
  computed: number;
  /** They agree within what rounding allows. */
  ok: boolean;
}

/** A total adds up the members. Eliminations and corporate lines are among its parts, but are no business of their own. */
export type Role = 'member' | 'subtotal' | 'total' | 'elimination' | 'corporate';

export interface BreakdownLine {
  /** As printed. */
  name: string;
  role: Role;
  /** One for each period. */
  figures: Figure[];
}

/** One set of members that splits a line item. */
export interface Breakdown {
  item?: Term;
  axis: Axis;
  /** The members that the whole set lies within, as a segment's revenue by region does. Empty for the company. */
  within: Member[];
  /** In printed order. */
  lines: BreakdownLine[];
  /** The members, eliminations and corporate lines add up to the figure that they split. */
  foots: boolean;
}
