import type { Figure } from '../../filing/filing';
import { financialsOf } from '../../financials/financials';
import type { Meaning } from '../../financials/meaning';
import { byPlace, byWords } from './appearance';
import { byComparatives, size, type Signs } from './comparatives';
import { overlap } from './profile';
import type { Placed, Sought } from './search';

/** Evidence by name. `likenessWeights.json` has a fitted weight for each. */
export type Features = Record<string, number>;

const dimensionsOf = ({ xbrl }: Figure): string =>
  Object.entries(xbrl?.dimensions ?? {})
    .sort()
    .join();
const membersOf = ({ members }: Meaning): Set<string> => new Set(members.map(({ name }) => name.toLowerCase()));

function byMeaning(sought: Sought, { figure }: Placed): Signs {
  const { figure: original, meaning: before, found, itemFigure } = sought;
  const now = financialsOf(sought.target, sought.glossary).meaningOf(figure);
  const areTagged = original.xbrl !== undefined && figure.xbrl !== undefined;
  const sameConcept = before.concept !== undefined && before.concept === now.concept;
  const members = overlap(membersOf(before), membersOf(now));
  const certainty = before.certainty * now.certainty;
  const growth = size(original) && size(figure) ? Math.abs(Math.log(size(figure) / size(original))) : undefined;
  return {
    sameTag: areTagged && sameConcept && dimensionsOf(original) === dimensionsOf(figure),
    otherDimensions: areTagged && dimensionsOf(original) !== dimensionsOf(figure),
    otherTag: areTagged && !sameConcept,
    sameConcept: !areTagged && sameConcept && members * certainty,
    otherConcept: !areTagged && !sameConcept && !!before.concept && !!now.concept && certainty,
    sameItem: before.item !== undefined && before.item === now.item && members * certainty,
    otherItem: before.item !== now.item && certainty,
    otherMembers: 1 - members,
    otherBasis: before.basis !== now.basis,
    itemFigure: itemFigure !== undefined && size(itemFigure) === size(figure),
    notItemFigure: itemFigure !== undefined && size(itemFigure) !== size(figure),
    [before.item ? 'asked' : 'askedByLabel']: found[0] !== undefined && size(found[0]) === size(figure),
    offered: found.includes(figure),
    otherUnit: original.unit.kind !== figure.unit.kind,
    otherSign: original.value * figure.value < 0,
    undated: !figure.period !== !original.period,
    growth: Math.min(growth ?? 0, 4) / 4,
    littleGrowth: growth !== undefined && growth < 0.25,
    oneZero: (original.value === 0) !== (figure.value === 0),
  };
}

function present(signs: Signs): Features {
  return Object.fromEntries(Object.entries(signs).flatMap(([name, value]) => (value ? [[name, Number(value)]] : [])));
}

/** A schedule has no comparatives, and then its name and its place must say it all, so they are weighed apart. */
function together({
  repeats,
  differs,
  sameName,
  otherYears,
  rungSameYears,
  bestTable,
  sameSection,
  otherOccurrence,
  otherNumbers,
  ...signs
}: Signs): Signs {
  const isNamed = sameName && !otherYears && !rungSameYears && !otherOccurrence && !otherNumbers;
  const isAlone = !repeats && !differs;
  return {
    namedInBestTable: isNamed && bestTable,
    namedInSection: isNamed && sameSection,
    namedAndRepeats: isNamed && repeats,
    namedButDiffers: isNamed && differs && !repeats,
    aloneNamed: isAlone && isNamed,
    aloneNamedInBestTable: isAlone && isNamed && bestTable,
    aloneInBestTable: isAlone && bestTable,
    aloneInSection: isAlone && sameSection,
    aloneSameCaption: isAlone && signs.sameCaption,
    aloneLabelWithin: isAlone && signs.labelWithin && (bestTable || signs.sameCaption),
    rungInPlace: signs.rungMovedYears && sameSection && (bestTable || signs.sameCaption),
    aloneSameLabel: isAlone && signs.sameLabel,
    aloneSameHeader: isAlone && signs.sameHeader,
    labelInBestTable: signs.sameLabel && bestTable && !otherYears && !rungSameYears,
  };
}

/** The evidence that a candidate is the figure sought. */
export function likeness(sought: Sought, candidate: Placed): Features {
  const signs = {
    ...byComparatives(sought, candidate),
    ...byWords(sought, candidate),
    ...byPlace(sought, candidate),
    ...byMeaning(sought, candidate),
  };
  return present({ ...signs, ...together(signs) });
}

/** The evidence that the target has no such figure. */
export function absence({ profile, meaning, figure, history }: Sought): Features {
  return present({
    absent: true,
    absentSentence: !profile.table,
    absentFromStatement: profile.line.statement !== undefined,
    absentMember: meaning.members.length > 0,
    absentItem: meaning.item !== undefined,
    absentTagged: figure.xbrl !== undefined,
    absentWithoutHistory: history.length < 2,
  });
}
