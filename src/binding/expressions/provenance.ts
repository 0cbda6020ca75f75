import { isAboveDiscontinued, showsDiscontinued } from '../../library/discontinued';
import { byIssue, describeListing, type Listing } from '../../library/listing';
import { reportFor } from '../../library/reach';
import { describeSplit, type Split } from '../../library/splits';
import { filingOf, type Subject } from '../../library/subject';
import { describePeriod, positionOf, type Period } from '../../period/period';
import { originsOf } from './basisChange';
import type { Bound, Origin } from './bound';
import { basisNotes, recastNote, recastOf, whichUsed, type Recast } from './recasts';
import { shareUnitOf } from './shareCounts';

export type { Recast };

/** How a value came about, beyond its steps. Plain data. */
export interface Provenance {
  recasts: Recast[];
  /** The periods that no filing prints, and that were worked out from others. */
  derived: Period[];
  /** A per-share amount or an average was derived, which those do not exactly allow. */
  approximate: boolean;
  /** Those that an operand was adjusted for. */
  splits: Split[];
  /** All this, and any change of basis, in words for the analyst. */
  notes: string[];
  /** One of the notes is a reason not to rely on the value. */
  doubtful: boolean;
}

function splitNote({ ratio, shownIn, unconfirmed }: Split, isAdjusted: boolean): string {
  const where = `the ${describeListing(shownIn)}`;
  if (unconfirmed)
    return `The number of shares is ${ratio.toPrecision(2)} times as large in ${where}. If that was a split, this is not adjusted for it.`;
  return `${isAdjusted ? 'Adjusted' : 'Not adjusted'} for the ${describeSplit(ratio)} that ${where} shows.`;
}

/** A business that one filing shows as discontinued is still in the sales and costs of an earlier one that does not. */
function discontinuedNotes({ choices }: Pick<Bound, 'choices'>, subject: Subject): string[] {
  const legs = choices.filter(
    ({ derived, line, term }) =>
      derived && line?.statement === 'income' && (!term?.lineItem?.statement || isAboveDiscontinued(term)),
  );
  const listings = [...new Set(originsOf({ choices: legs }).map(({ basisOf }) => basisOf))].sort(byIssue);
  const showsAny = ({ id }: Listing): boolean => showsDiscontinued(filingOf(subject, id));
  const [first, last] = [listings[0], listings.at(-1)];
  return first && last && showsAny(last) && !showsAny(first)
    ? [
        `The ${describeListing(last)} shows discontinued operations and the ${describeListing(first)} does not, so their figures may not be on one basis.`,
      ]
    : [];
}

/** The first printing that the library has may not be the first that there was. */
function originalNotes(origins: Origin[], { history }: Subject): string[] {
  return origins
    .filter(
      ({ basis, period, cited }) => basis === 'original' && positionOf(cited.listing.period!) - positionOf(period) >= 4,
    )
    .flatMap(({ period, cited }) => {
      const { name, isHeld } = reportFor(history!.company, period);
      return isHeld
        ? []
        : `This is from the ${describeListing(cited.listing)}. The first report was the ${name}, which the library lacks.`;
    });
}

export function provenanceOf(bound: Pick<Bound, 'choices'>, subject: Subject): Provenance {
  const origins = originsOf(bound);
  // A figure that is set against its own restatement uses both printings.
  const isRevision = new Set(origins.map(({ basis }) => basis === 'original')).size > 1;
  const recasts = origins.flatMap(recastOf);
  const derivations = bound.choices.flatMap(({ derived }) => derived ?? []);
  const derived = [...new Map(derivations.map(({ period }) => [describePeriod(period), period])).values()];
  const approximate = derivations.some((each) => each.approximate);
  const counted = origins.filter(({ cited }) => shareUnitOf(cited.best));
  const isAdjusted = ({ basis }: Origin): boolean => basis !== 'original' && basis !== 'as-reported';
  const splits = [...new Set(counted.filter(isAdjusted).flatMap(({ cited }) => cited.splits))];
  const doubts = [...originalNotes(origins, subject), ...discontinuedNotes(bound, subject)];
  const isSuperseded =
    recasts.some(({ used, other }) => byIssue(used.listing, other.listing) < 0) && origins.every(isAdjusted);
  const notes = [
    ...(isSuperseded ? ['The latest figures are not all on one basis, so this uses the last ones that are.'] : []),
    ...(isRevision
      ? recasts.slice(0, 1).map(recastNote)
      : recasts.map((each) => `${recastNote(each)} ${whichUsed(each)}`)),
    ...basisNotes(bound),
    ...counted.flatMap((origin) => origin.cited.splits.map((split) => splitNote(split, isAdjusted(origin)))),
    ...(derived.length > 0
      ? [
          `No figure is printed for ${derived.map(describePeriod).join(' or ')}, so it is worked out from the periods that are.`,
        ]
      : []),
    ...(approximate
      ? ['This is approximate: per-share amounts and averages do not add up exactly across periods.']
      : []),
    ...doubts,
  ];
  return {
    recasts,
    derived,
    approximate,
    splits: splits.filter(({ unconfirmed }) => !unconfirmed),
    notes: [...new Set(notes)],
    doubtful: doubts.length > 0 || splits.some(({ unconfirmed }) => unconfirmed),
  };
}
