import type { Figure } from '../filing/filing';
import type { Term } from '../glossary/term';
import type { Period } from '../period/period';
import { basisOf } from './basis';
import type { Basis, Meaning, Member } from './meaning';
import type { Members } from './members/members';
import type { Series } from './series';

export type Identity = Pick<Meaning, 'item' | 'concept' | 'certainty'>;

interface Signs {
  signOf(figure: Figure, series: Series, item: Term | undefined): 1 | -1;
}

/** A search asks which item thousands of figures are, and the rest about only a few. So the rest waits until it is read. */
export class LazyMeaning implements Meaning {
  readonly item?: Term;
  readonly concept?: string;
  readonly certainty: number;
  readonly period: Period | null;
  private knownMembers?: Member[];
  private knownBasis?: Basis;
  private knownSign?: 1 | -1;

  constructor(
    { item, concept, certainty }: Identity,
    private readonly figure: Figure,
    private readonly series: Series,
    private readonly signs: Signs,
    private readonly allMembers: Members,
  ) {
    this.item = item;
    this.concept = concept;
    this.certainty = certainty;
    this.period = figure.period;
  }

  get members(): Member[] {
    return (this.knownMembers ??= this.allMembers.of(this.figure, this.series));
  }

  get basis(): Basis {
    return (this.knownBasis ??= basisOf(this.figure, this.series.table));
  }

  get sign(): 1 | -1 {
    return (this.knownSign ??= this.signs.signOf(this.figure, this.series, this.item));
  }
}
