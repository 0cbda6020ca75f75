import { sightingOf } from './askedWords';
import type { ScoredLine } from './lineScore';
import type { Sought } from './sought';
import { Tally, type Scored } from './tally';

/** The chance that a filing has no figure for an item. */
export interface Absence extends Scored {
  /** The filing has the very line, but not for the period. */
  inOtherPeriods: boolean;
}

/** A figure that trails the nearest line by less than this is as good as that line. */
const AS_GOOD = -0.4;

/** @param nearest The line that suits the item best, whatever periods it covers. */
export function absenceOf(sought: Sought, found: ScoredLine[], nearest: ScoredLine | undefined): Absence {
  const { narrowing } = sought;
  // It would be a coincidence for a figure to have all of a question's words and be about something else.
  const hasEveryWord = ({ line }: ScoredLine): boolean =>
    narrowing.every((word) => {
      const sighting = sightingOf(word, line, sought);
      return sighting && sighting.place !== 'inOtherClause';
    });
  const absent = new Tally()
    .add('notInFiling')
    .add('notInFilingPerWord', narrowing.length)
    .add('notInFilingDespiteWords', narrowing.length > 0 && found.some(hasEveryWord))
    .add('termNotInFiling', narrowing.length === 0);
  if (!nearest || found.some(({ line, score }) => line.fact === nearest.line.fact || score > nearest.score + AS_GOOD))
    return { ...absent, inOtherPeriods: false };
  const elsewhen = new Tally().addAll(nearest).add('notForPeriod');
  return elsewhen.score > absent.score ? { ...elsewhen, inOtherPeriods: true } : { ...absent, inOtherPeriods: false };
}
