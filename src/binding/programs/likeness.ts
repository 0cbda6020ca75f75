import type { Figure } from '../../filing/filing';
import { financialsOf } from '../../financials/financials';
import type { Meaning } from '../../financials/meaning';
import { overlap, profilesOf, type Wording } from './profile';
import type { Placed, Sought } from './search';
import { tablesLike } from './tables';

/** Evidence by name. `likenessWeights.json` has a fitted weight for each. */
export type Features = Record<string, number>;

type Signs = Record<string, number | boolean | undefined>;

/** How a candidate's line compares with the figure's own, in the periods that both filings print. */
export interface Comparatives {
  /** The source's figure, and the target's that repeats it. */
  repeated: [Figure, Figure][];
  differing: [Figure, Figure][];
}

const size = ({ value }: Figure): number => Math.abs(value);
const digitsOf = ({ number }: Figure): number => String(Math.abs(number)).replace(/\D|^[0.]+|0+$/g, '').length;
const dimensionsOf = ({ xbrl }: Figure): string =>
  Object.entries(xbrl?.dimensions ?? {})
    .sort()
    .join();
const membersOf = ({ members }: Meaning): Set<string> => new Set(members.map(({ name }) => name.toLowerCase()));
const contains = (whole: Wording, part: Wording): boolean => [...part.words].every((word) => whole.words.has(word));

export function comparativesOf({ history, target }: Sought, { profile }: Placed): Comparatives {
  const comparatives: Comparatives = { repeated: [], differing: [] };
  for (const [period, before] of history) {
    const printed = profilesOf(target).printed(profile, period);
    const again = printed.find((figure) => size(figure) === size(before));
    if (again) comparatives.repeated.push([before, again]);
    else if (printed[0]) comparatives.differing.push([before, printed[0]]);
  }
  return comparatives;
}

/** Next year's filing prints this year's figure again, and the more digits it has the less that can be chance. */
function byComparatives(sought: Sought, candidate: Placed): Signs {
  const { repeated, differing } = comparativesOf(sought, candidate);
  const digits = repeated.reduce((sum, [before]) => sum + digitsOf(before), 0);
  const gaps = differing.map(([before, now]) => Math.abs(size(before) - size(now)) / Math.max(size(before), size(now)));
  return {
    repeats: digits > 0,
    repeatedDigits: Math.min(digits, 5) / 5,
    repeatsZero: repeated.length > 0 && digits === 0,
    repeatsInRow: digits > 0 && repeated.some(([, again]) => again.factId === candidate.figure.factId),
    repeatsTurned: repeated.some(([before, again]) => before.value * again.value < 0),
    differs: differing.length > 0,
    differsAndRepeats: differing.length > 0 && digits > 0,
    differsLittle: gaps.length > 0 && Math.max(...gaps) < 0.05,
    differsBy: Math.max(0, ...gaps),
  };
}

function byWords({ profile: own, shift }: Sought, { profile }: Placed): Signs {
  const [before, now] = [own, profile].map(({ label, header }) => [...label.years, ...header.years]) as [
    number[],
    number[],
  ];
  const years = shift.to.fiscalYear - shift.from.fiscalYear;
  const hasYears = before.length + now.length > 0;
  const [isSame, isMoved] = [0, years].map((by) => hasYears && before.map((year) => year + by).join() === now.join());
  // A row that is only a year is a rung of a ladder, which moves. A bond is due when it was.
  const isRung = own.label.words.size === 0 || own.header.years.length > 0;
  const sameLabel = own.label.key === profile.label.key;
  return {
    sameLabel,
    sameBlankLabel: sameLabel && own.label.key === '',
    label: overlap(own.label.words, profile.label.words),
    labelWithin: !sameLabel && (contains(own.label, profile.label) || contains(profile.label, own.label)),
    otherNumbers: 1 - overlap(own.label.numbers, profile.label.numbers),
    otherNumbersAbove:
      1 -
      overlap(
        new Set([...own.parents.numbers, ...own.header.numbers]),
        new Set([...profile.parents.numbers, ...profile.header.numbers]),
      ),
    [isRung ? 'rungSameYears' : 'sameYears']: isSame,
    [isRung ? 'rungMovedYears' : 'movedYears']: isMoved,
    otherYears: hasYears && !isSame && !isMoved,
    sameParents: own.parents.key === profile.parents.key,
    parents: overlap(own.parents.words, profile.parents.words),
    otherParents:
      own.parents.key !== '' && profile.parents.key !== '' && overlap(own.parents.words, profile.parents.words) < 0.3,
    sameHeader: own.header.key === profile.header.key,
    header: overlap(own.header.words, profile.header.words),
    sameName: sameLabel && own.parents.key === profile.parents.key && own.header.key === profile.header.key,
  };
}

function byPlace({ figure: original, profile: own, source, target }: Sought, { figure, profile }: Placed): Signs {
  const [before, now] = [own.line, profile.line];
  const areRows = own.table !== undefined && profile.table !== undefined;
  const caption = overlap(before.caption.stems, now.caption.stems);
  const table = profile.table && tablesLike(own, profilesOf(source), profilesOf(target)).get(profile.table);
  return {
    otherKind: before.fact.kind !== now.fact.kind,
    [own.table ? 'caption' : 'sentence']: caption,
    sameSentence: !own.table && caption > 0.7,
    table: table?.labels,
    tableHeaders: table?.headers,
    tableAmounts: table && Math.min(1, 3 * table.amounts),
    tableNeighbours: table?.neighbours,
    tableSections: table?.sections,
    bestTable: table?.isBest,
    tableLead: table && Math.max(-1, Math.min(1, 4 * table.lead)),
    sameSection: own.section.key === profile.section.key,
    section: overlap(own.section.words, profile.section.words),
    
    sameStatement: before.statement !== undefined && before.statement === now.statement,
    otherStatement: before.statement !== undefined && now.statement !== undefined && before.statement !== now.statement,
    leavesStatement: before.statement !== undefined && now.statement === undefined,
    sameAbove: areRows && own.above === profile.above,
    sameBelow: areRows && own.below === profile.below,
    sameNeighbours: areRows && own.above === profile.above && own.below === profile.below,
    otherTotal: areRows && before.fact.row?.total !== now.fact.row?.total,
    sameColumn: areRows && original.column === figure.column,
    samePosition: before.fact.figures.findIndex(({ id }) => id === original.id) === now.fact.figures.indexOf(figure),
    otherOccurrence: own.occurrence !== profile.occurrence,
    distance: Math.min(
      1,
      4 * Math.abs(original.span.start / source.text.length - figure.span.start / target.text.length),
    ),
  };
}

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
function together({ repeats, differs, sameName, otherYears, rungSameYears, bestTable, sameSection, otherOccurrence, otherNumbers, ...signs }: Signs): Signs {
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
    aloneSameLabel: isAlone && signs.sameLabel,
    aloneSameHeader: isAlone && signs.sameHeader,
    labelInBestTable: signs.sameLabel && bestTable && !otherYears && !rungSameYears,
  };
}

/** The evidence that a candidate is the figure sought. */
export function likeness(sought: Sought, candidate: Placed): Features {
  const signs = { ...byComparatives(sought, candidate), ...byWords(sought, candidate), ...byPlace(sought, candidate), ...byMeaning(sought, candidate) };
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
