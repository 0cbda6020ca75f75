import labelWords from '../../financials/lines/labelWords.json';
import type { Field, Line, Lines } from '../../financials/lines/lines';
import { termsOf } from '../../financials/terms';
import type { Glossary } from '../../glossary/glossary';
import type { Term } from '../../glossary/term';
import { stemsOf, synonymsOf } from '../../text/words';
import { addComponents, compareWithStatement, worthOf } from './ties';

/** How a line comes to be about a glossary term. */
export interface TermMatch {
  /** The logarithm of a chance, as are all the binder's scores. */
  score: number;
  /** The words of the line that the term accounts for. */
  explains: ReadonlySet<string>;
  /** The part of the line that names the term. */
  field: Field;
  /** It agrees with the primary statement, or disagrees, in a period that both give. */
  consolidated?: boolean;
  /** Its table also prints the consolidated amount, and so breaks that down, and not some segment's. */
  breakdown?: boolean;
  /** It needs other words to make sense: "Assets" is a segment's assets, but no sign of the total. */
  loose?: boolean;
  /** Another line of the primary statement suits the term better, as "Total revenues" does over "Net sales". */
  runnerUp?: boolean;
}

interface Wording {
  required: string[];
  explains: Set<string>;
  score: number;
  /** One common word, which is a firm match only after "total". */
  needsTotal: boolean;
}

const BY_LABEL_RANK = -0.04;
const BY_CONCEPT_RANK = -0.12;
const BY_ALIAS = -0.45;
const BY_SYNONYM = -0.3;
const IN_PARENT_OR_HEADER = -0.2;
const IN_CAPTION = -0.6;
const IN_SECTION = -0.9;
const NAMES_ANOTHER_TERM = -2;
const OWNERS = stemsOf(labelWords.owners);

function wordingsOf(term: Term, lines: Lines): Wording[] {
  const labels = (term.lineItem?.labels ?? []).map((text, rank) => ({
    text,
    score: Math.max(-0.4, rank * BY_LABEL_RANK),
  }));
  const names = [term.term, ...(term.aliases ?? [])].map((text) => ({ text, score: BY_ALIAS }));
  const { company } = lines;
  const initials = company.map((stem) => stem[0]).join('');
  return [...labels, ...names].flatMap(({ text, score }, index) => {
    const stems = [...stemsOf(text)];
    const required = stems.filter((stem) => stem !== 'total');
    const owners = text.includes('*') ? [...OWNERS, 'interest', ...company, initials.slice(0, 2), initials] : [];
    const explains = new Set([...stems, ...stems.flatMap(synonymsOf), ...owners]);
    const needsTotal = required.length === 1 && (stems.length > 1 || index >= labels.length);
    return required.length > 0 ? [{ required, explains, score, needsTotal }] : [];
  });
}

/** The cost of finding every word in the fields, or undefined when one is absent. */
function costIn(required: string[], ...fields: Field[]): number | undefined {
  let cost = 0;
  for (const stem of required) {
    if (fields.some((field) => field.stems.has(stem))) continue;
    // One word alone has too many near synonyms.
    if (required.length === 1 || !synonymsOf(stem).some((other) => fields.some((field) => field.stems.has(other))))
      return undefined;
    cost += BY_SYNONYM;
  }
  return cost;
}

function matchWording({ required, explains, score, needsTotal }: Wording, line: Line): TermMatch[] {
  const places: [Field, number | undefined][] = [[line.label, costIn(required, line.label)]];
  for (const field of [...line.parents, line.header]) {
    const alone = costIn(required, field);
    const isShared = alone === undefined && required.some((stem) => line.label.stems.has(stem));
    const cost = isShared ? costIn(required, line.label, field) : alone;
    places.push([
      isShared ? line.label : field,
      cost === undefined ? cost : cost + IN_PARENT_OR_HEADER / (isShared ? 2 : 1),
    ]);
  }
  return places.flatMap(([field, cost]) =>
    cost === undefined
      ? []
      : [{ score: score + cost, explains, field, loose: needsTotal && !field.stems.has('total') }],
  );
}

function findMatches(term: Term, lines: Lines, glossary: Glossary): Map<Line, TermMatch> {
  const terms = termsOf(glossary);
  const wordings = wordingsOf(term, lines);
  const own = new Set(wordings.flatMap(({ required }) => required));
  const explains = new Set([...own, ...[...own].flatMap(synonymsOf)]);
  const matches = new Map<Line, TermMatch>();
  const offer = (line: Line, match: TermMatch): void => {
    const best = matches.get(line);
    if (!best || worthOf(match) > worthOf(best)) matches.set(line, match);
  };

  const near = new Set<Line>();
  for (const wording of wordings) {
    const rarest = wording.required
      .map((stem) =>
        [stem, ...(wording.required.length > 1 ? synonymsOf(stem) : [])].map((each) => lines.withStem(each)),
      )
      .reduce((a, b) => (size(a) <= size(b) ? a : b));
    for (const line of new Set(rarest.flat())) {
      near.add(line);
      for (const match of matchWording(wording, line)) {
        const named = terms.labelledBy(match.field);
        offer(
          line,
          named.length > 0 && !named.includes(term) ? { ...match, score: match.score + NAMES_ANOTHER_TERM } : match,
        );
      }
    }
  }
  for (const line of near) {
    if (matches.has(line)) continue;
    const around = [line.caption, ...line.sections.slice(0, 2)].find((field) =>
      terms.mentionedIn(field).includes(term),
    );
    const isAboutOther = terms.mentionedIn(line.label).some((other) => other !== term && other.term.includes(' '));
    if (around)
      matches.set(line, {
        score: (around === line.caption ? IN_CAPTION : IN_SECTION) - (isAboutOther ? 0.6 : 0),
        explains: stemsOf(term.term),
        field: around,
        loose: true,
      });
  }
  addComponents(term, matches, lines);
  const concepts = term.lineItem?.concepts ?? [];
  for (const line of concepts.length > 0 ? lines.all : []) {
    const rank = concepts.indexOf(line.figures[0]?.xbrl?.concept.replace(/^.*:/, '') ?? '');
    if (rank >= 0 && line.concept) matches.set(line, { score: rank * BY_CONCEPT_RANK, explains, field: line.concept });
  }

  compareWithStatement(term, matches);
  return matches;
}

function size(lists: (readonly Line[])[]): number {
  return lists.reduce((sum, list) => sum + list.length, 0);
}

const matchesByFiling = new WeakMap<Lines, WeakMap<Term, Map<Line, TermMatch>>>();

/** The lines that are about a term, by their XBRL concept, their label or the headings around them. */
export function linesAbout(term: Term, lines: Lines, glossary: Glossary): ReadonlyMap<Line, TermMatch> {
  const known = matchesByFiling.get(lines) ?? new WeakMap<Term, Map<Line, TermMatch>>();
  matchesByFiling.set(lines, known);
  const matches = known.get(term) ?? findMatches(term, lines, glossary);
  known.set(term, matches);
  return matches;
}
