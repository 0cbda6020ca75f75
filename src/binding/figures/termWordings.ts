import labelWords from '../../financials/lines/labelWords.json';
import type { Field, Line, Lines } from '../../financials/lines/lines';
import { remember } from '../../financials/remember';
import { clauseOf } from '../../financials/lines/sentences';
import { stemsOfName, type Terms } from '../../financials/terms';
import type { Term } from '../../glossary/term';
import { stemsOf, synonymsOf } from '../../text/words';
import { Tally, type Feature, type Scored } from './tally';

/** How a line's words name a term. */
export interface Worded extends Scored {
  /** The words of the line that the term accounts for. */
  explains: ReadonlySet<string>;
  /** The part of the line that names the term. */
  field: Field;
  /** It needs other words to make sense: "Assets" is a segment's assets, but no sign of the total. */
  loose: boolean;
}

interface Wording {
  required: string[];
  explains: Set<string>;
  rank: [Feature, number];
  /** One common word, which is a firm match only after "total". */
  needsTotal: boolean;
  /** It says itself that something is left out. */
  leavesOut: boolean;
}

/** Where a line has a wording, and for how many of its words only a synonym. */
interface Place {
  field: Field;
  synonyms: number;
  feature?: Feature;
}

const OWNERS = stemsOf(labelWords.owners);
const LAST_RANK = 10;

function wordingsOf({ term, aliases = [], lineItem }: Term, lines: Lines): Wording[] {
  const { company } = lines;
  const labels = lineItem?.labels ?? [];
  const initials = company.map((stem) => stem[0]).join('');
  return [...labels, term, ...aliases].flatMap((text, index): Wording[] => {
    const stems = [...stemsOfName(text)];
    const required = stems.filter((stem) => stem !== 'total');
    const owners = text.includes('*') ? [...OWNERS, 'interest', ...company, initials.slice(0, 2), initials] : [];
    const explains = new Set([...stems, ...stems.flatMap(synonymsOf), ...owners]);
    const isAlias = index >= labels.length;
    const rank: Wording['rank'] = isAlias ? ['byAlias', 1] : ['labelRank', Math.min(1, index / LAST_RANK)];
    const needsTotal = required.length === 1 && (stems.length > 1 || isAlias);
    return required.length > 0
      ? [{ required, explains, rank, needsTotal, leavesOut: lines.field(text).leftOut !== undefined }]
      : [];
  });
}

/** How many of the words the fields have only as synonyms, or undefined when they lack one. */
function synonymsIn(required: string[], field: Field, other = field): number | undefined {
  const has = (stem: string): boolean => field.stems.has(stem) || other.stems.has(stem);
  let count = 0;
  for (const stem of required) {
    if (has(stem)) continue;
    // One word alone has too many near synonyms.
    if (required.length === 1 || !synonymsOf(stem).some(has)) return undefined;
    count++;
  }
  return count;
}

/** Which of a line's matches to keep: the one that leaves least of it unexplained. */
function worthOf({ score, field, explains, loose }: Worded): number {
  return field.words.reduce(
    (worth, word) => worth - (explains.has(word.stem) ? 0 : word.weight),
    score - Number(loose) / 2,
  );
}

function placesOf(required: string[], { fact, label, parents, header }: Line): Place[] {
  const own = synonymsIn(required, label);
  const places: Place[] = own === undefined ? [] : [{ field: label, synonyms: own }];
  const maySplit = fact.row !== undefined && own !== 0 && required.some((stem) => label.stems.has(stem));
  for (const field of [...parents, header]) {
    const alone = synonymsIn(required, field);
    const split = alone === undefined && maySplit ? synonymsIn(required, label, field) : undefined;
    if (alone !== undefined) places.push({ field, synonyms: alone, feature: 'termInHeading' });
    if (split !== undefined) places.push({ field: label, synonyms: split, feature: 'termSplit' });
  }
  return places;
}

/** The lines that have a wording's rarest word, and so may have them all. */
function linesNear(
  { required }: Wording,
  linesWith: (stem: string) => readonly Line[],
  synonyms: boolean,
): Iterable<Line> {
  const size = (lists: (readonly Line[])[]): number => lists.reduce((sum, list) => sum + list.length, 0);
  const lists = required
    .map((stem) => [stem, ...(synonyms && required.length > 1 ? synonymsOf(stem) : [])].map(linesWith))
    .reduce((a, b) => (size(a) <= size(b) ? a : b));
  return lists.length === 1 ? lists[0]! : new Set(lists.flat());
}

function isAround(stem: string, { caption, antecedent, sections: [inner, outer] }: Line): boolean {
  return caption.stems.has(stem) || [antecedent, inner, outer].some((field) => field?.stems.has(stem));
}

function wordedAround(term: Term, line: Line, wordings: Wording[], terms: Terms): Worded | undefined {
  const isSaid = (stem: string): boolean => line.label.stems.has(stem) || clauseOf(line).stems.has(stem);
  const isInCaption = ({ required }: Wording): boolean =>
    required.length > 2 &&
    synonymsIn(required, line.caption) === 0 &&
    (line.fact.row !== undefined || required.every(isSaid));
  const named = [line.caption, line.antecedent, ...line.sections.slice(0, 2)].find(
    (each) => each && terms.mentionedIn(each).includes(term),
  );
  const field = named ?? (wordings.some(isInCaption) ? line.caption : undefined);
  if (!field) return undefined;
  const isAboutOther = terms.mentionedIn(line.label).some((other) => other !== term && other.term.includes(' '));
  const tally = new Tally().add(field === line.caption ? 'termInCaption' : 'termInSection');
  return {
    ...tally.add('termScattered', !named).add('mentionsOtherTerm', isAboutOther),
    explains: stemsOfName(term.term),
    field,
    loose: true,
  };
}

/** The lines whose label, parents or header have one of a term's wordings. */
function linesNamed(term: Term, wordings: Wording[], lines: Lines, terms: Terms): Map<Line, Worded> {
  const worded = new Map<Line, Worded>();
  for (const wording of wordings) {
    const { required, explains, rank, needsTotal } = wording;
    for (const line of linesNear(wording, (stem) => lines.namedWith(stem), true)) {
      for (const { field, synonyms, feature } of placesOf(required, line)) {
        // "Other long-term liabilities" are not long-term obligations by another name.
        if (synonyms > 0 && field.words[0]?.stem === 'other' && !required.includes('other')) continue;
        const named = terms.labelledBy(field);
        const tally = new Tally().add(...rank).add('termBySynonym', synonyms);
        if (feature) tally.add(feature);
        tally.add('termLeftOut', !wording.leavesOut && required.some((stem) => field.leftOut?.has(stem)));
        tally.add('namesOtherTerm', named.length > 0 && !named.includes(term));
        const match = {
          score: tally.score,
          features: tally.features,
          explains,
          field,
          loose: needsTotal && !field.stems.has('total'),
        };
        const best = worded.get(line);
        if (!best || worthOf(match) > worthOf(best)) worded.set(line, match);
      }
    }
  }
  return worded;
}

/** Finds the lines of one filing that are worded as a term. */
export class TermWordings {
  /** A term is often sought twice: as the whole company's, and then widely. */
  private readonly named = new Map<Term, { wordings: Wording[]; named: Map<Line, Worded> }>();

  constructor(
    private readonly lines: Lines,
    private readonly terms: Terms,
  ) {}

  /** The lines whose label or headings name a term, and all the stems by which it can be named. */
  linesWorded(term: Term, widely: boolean): { worded: Map<Line, Worded>; stems: Set<string> } {
    const { lines, terms } = this;
    const { wordings, named } = remember(this.named, term, () => {
      const wordings = wordingsOf(term, lines);
      return { wordings, named: linesNamed(term, wordings, lines, terms) };
    });
    const worded = new Map(named);
    const near = new Set<Line>();
    for (const wording of widely ? wordings : []) {
      for (const line of linesNear(wording, (stem) => lines.withStem(stem), false)) {
        if (!named.has(line) && wording.required.every((stem) => isAround(stem, line))) near.add(line);
      }
    }
    for (const line of near) {
      const around = wordedAround(term, line, wordings, terms);
      if (around) worded.set(line, around);
    }
    const own = wordings.flatMap(({ required }) => required);
    return { worded, stems: new Set([...own, ...own.flatMap(synonymsOf)]) };
  }
}
