import type { Glossary } from '../../glossary/glossary';
import { findPieces } from '../../query/periods/pieces';
import shapeCues from '../../query/shapes/cues.json';
import { literal } from '../../text/literal';
import type { Span } from '../../text/span';
import cues from './cues.json';
import type { Mention } from './mentions';

/**
 * Right before a name, "over" divides by it, unless other words say that a difference is wanted. `wholeFirst` is the verb
 * of "What percentage of A's sales is B's?"
 */
type LinkKind = keyof typeof cues.links | 'over' | 'wholeFirst';
export type CueKind = Exclude<keyof typeof cues, 'links' | 'commonInNames' | 'lowerIsBetter'> | 'group';

/** Words of a question that say how companies are set against each other. */
export interface Cue<Kind> extends Span {
  kind: Kind;
  text: string;
}

/** The word between two names that compares them: "minus", "than", "vs". */
export interface Link extends Cue<LinkKind> {
  /** How many mentions stand before it. */
  after: number;
}

function finderOf<Kind extends string>(lists: Record<Kind, string[]>): (text: string) => Cue<Kind>[] {
  const entries = Object.entries(lists) as [Kind, string[]][];
  const kinds = new Map(entries.flatMap(([kind, phrases]) => phrases.map((phrase) => [phrase, kind])));
  const escaped = [...kinds.keys()].sort((a, b) => b.length - a.length).map(literal);
  const pattern = new RegExp(String.raw`(?<![\p{L}\d])(?:${escaped.join('|')})(?![\p{L}\d])|(?<=\S)/`, 'giu');
  return (text) =>
    [...text.matchAll(pattern)].flatMap(({ 0: written, index }) => {
      const kind = kinds.get(written.toLowerCase());
      return kind ? { kind, text: written.toLowerCase(), start: index, end: index + written.length } : [];
    });
}

const { links, commonInNames: _names, lowerIsBetter: _costs, ...phrases } = cues;
const findLinks = finderOf(links);
const findPhrases = finderOf(phrases);

const OPERATOR = /^ ?(?:less|minus|plus|over|divided by|[-−+/]) ?$/i;
const WHOLE_FIRST = /\bwhat (?:percent(?:age)?|%|share|fraction|proportion) of (?:the )?$/i;
const ITS_VERB = / (?:is|was|are|were|does|do|did) (?:the )?$/i;
const COUNT = String.raw`(?:two|three|four|five|six|\d)`;
const MEMBERS = '(?:companies|peers|firms|names|stocks|peer group|group)';
/** "Of the three", "for both companies", "across these peers". */
const GROUP = new RegExp(
  String.raw`\b(?:(?:of|for|across|among|between|in|at) )?(?:(?:all (?:of )?)?(?:the|these|those|my|our|all|both) (?:${COUNT} )?${MEMBERS}|(?<=(?:of|for|across|among|between) )(?:(?:the|these|those|all) ${COUNT}|them|these|both)(?! (?:fiscal )?(?:years|quarters|periods|months|segments)))\b['’]?`,
  'gi',
);
/** "Which segment is largest at V and MA?" chooses within each company, and not among them. */
const WITHIN_EACH = new RegExp(
  String.raw`\b(?:which|${[...cues.most, ...cues.least].join('|')}) (?:fiscal )?(?:year|quarter|${Object.values(shapeCues.axes).join('|')})\b(?!-)`,
  'i',
);

export function fill(text: string, spans: Span[], filler: string): string {
  return spans.reduce(
    (rest, { start, end }) => rest.slice(0, start) + filler.repeat(end - start) + rest.slice(end),
    text,
  );
}

export function measuresIn(question: string, glossary: Glossary): Span[] {
  return glossary.findInQuestion(question).flatMap(({ term, span }) => ((term.lineItem ?? term.formula) ? span : []));
}

/** The "less" of "cash flow less capex" is within each company's measure. */
function formulasIn(question: string, measures: Span[]): Span[] {
  return measures.slice(1).flatMap(({ start: end }, at) => {
    const start = measures[at]!.end;
    return OPERATOR.test(question.slice(start, end)) ? { start, end } : [];
  });
}

/** In "A's R&D as a percentage of revenue vs B's", only the last of the words between the names compares them. */
function linkAmong(found: Cue<LinkKind>[], next: Mention): Cue<LinkKind> | undefined {
  const last = found.at(-1);
  const isRightBefore = last !== undefined && next.start - last.end <= ' the '.length;
  if (isRightBefore && /^(?:and|or|&)$/.test(last.text)) return last;
  if (isRightBefore && last.text === 'over') return { ...last, kind: 'over' };
  return found.find(({ text }) => text === 'than') ?? found.findLast(({ kind }) => kind !== 'list') ?? last;
}

/** The links between each name and the next, and the other words that compare. */
export function cuesIn(
  question: string,
  mentions: Mention[],
  glossary: Glossary,
): { links: Link[]; found: Cue<CueKind>[] } {
  // The "to" of "debt to equity" and the "most" of "most recent year" compare nothing.
  const measures = measuresIn(question, glossary);
  const formulas = formulasIn(question, measures);
  const masked = fill(question, [...mentions, ...measures, ...formulas, ...findPieces(question)], '_');
  const all = findLinks(masked);
  const links = mentions.slice(1).flatMap((next, at): Link | [] => {
    const [verb] =
      (WHOLE_FIRST.test(question.slice(0, mentions[at]!.start)) && ITS_VERB.exec(question.slice(0, next.start))) || [];
    if (verb)
      return { kind: 'wholeFirst', text: verb, start: next.start - verb.length, end: next.start, after: at + 1 };
    const between = all.filter(({ start, end }) => start >= mentions[at]!.end && end <= next.start);
    const link = linkAmong(between, next);
    return link ? { ...link, after: at + 1 } : [];
  });
  const unlinked = fill(masked, links, '_');
  const groups = [...unlinked.matchAll(GROUP)].map(({ 0: text, index }): Cue<CueKind> => ({
    kind: 'group',
    text,
    start: index,
    end: index + text.length,
  }));
  const isWithin = WITHIN_EACH.test(question);
  const found = findPhrases(unlinked)
    .filter(({ kind }) => !isWithin || kind === 'each' || kind === 'aside')
    .filter(({ kind, end }) => kind !== 'relative' || !/^ (?:of|points?)\b/i.test(question.slice(end)));
  return { links, found: [...found, ...groups] };
}
