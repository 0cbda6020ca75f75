import type { Glossary } from '../../glossary/glossary';
import type { Company } from '../../library/company';
import type { Presentation } from '../../program/program';
import { findPieces } from '../../query/periods/pieces';
import type { Span } from '../../text/span';
import { contentWords, isEveryday } from '../../text/words';
import { findCompanies, tidy, withoutCompanies, type Mention } from './mentions';
import { cuesIn, fill, measuresIn, wordForOne, type Cue, type CueKind, type Link } from './peerCues';
import { rankedBy, type Order } from './peerRanking';

export type Pooling = 'sum' | 'mean' | 'median';

/** What is done with the companies' values. `relative` is a difference over the second company's value. */
export type Relation = 'beside' | Order | Pooling | 'difference' | 'gap' | 'relative' | 'ratio' | 'share' | 'greater';

/** A question about several companies, as one question for each and a way to put the answers together. */
export interface PeerQuestion {
  sides: { company: Company; question: string }[];
  relation: Relation;
  /** Where one group is set against another: how many sides the first has, and how each group makes one value. */
  groups?: { first: number; pooling: Pooling };
  /** It asks how far the first company is below the second. */
  reversed?: boolean;
  presentation?: Presentation;
  /** A word that calls for one value, though the companies' values are only set side by side. */
  unheeded?: string;
}

const YES_OR_NO = /^\W*(?:is|was|are|were|did|does|do|has|had)\b/i;
/** What is left of "Did Visa have more…" or "Who had the most…" without the company and the comparison. */
const VERBS = /(?:^|(?<=[,:]))(?:\W*(?:is|was|are|were|did|does|do|has|have|had|take|the company)\b)+/i;
const DID = /\b(?:did|does)(?: the company)?\b|\b(?:(?:do|has|had) )?the company\b/;
/** The second company's period is the first's, and not that of a year before. */
const SAME_PERIOD =
  /\b(?:(?:for|in|over|during|at|on) )?(?:the|that) same (?:fiscal )?(?:quarter|period|year|span|date|time|(?:\w+ )months)\b(?! (?:of|in|last|a year|\d))/gi;
const CLOSING_VERB = /\b(?:represent|amount to|equal|come to|make up|(?:fall|come in|have)(?=\W*$))\b/gi;
const RIVAL_FIRST = /^(?:compared (?:with|to)|relative to|versus|vs\.?|against|next to) ([^,]+), (.+?)([?.]?)$/i;
const LEAD_IN = /^(?:in|for|at|as of|during) [^?]*?\d, (?=\D)/i;
const HOW_MUCH = /\bhow (?:much|many|far)\b/i;
const BASIS_POINTS = /\b(?:basis points|bps)\b/i;
const OVER = /\b(?:over|during|across) (?:the )?$/i;
const RUN_OF_PERIODS = /\b(?:since|years|quarters|annual)\b/i;

/** Blanks the words with which "What share of A's sales do B's represent?" asks. */
function withoutAsking(question: string, opening: Span): string {
  return fill(question, [opening], ' ').replace(CLOSING_VERB, (words) => ' '.repeat(words.length));
}

/** From the first period that a text names to the last. */
function periodsIn(text: string): Span | undefined {
  const pieces = findPieces(text);
  return pieces[0] && { start: pieces[0].start, end: pieces.at(-1)!.end };
}

/** Whether some words name anything besides a period. */
export function hasTopic(text: string, glossary: Glossary): boolean {
  if (measuresIn(text, glossary).length > 0) return true;
  return contentWords(fill(text, findPieces(text), ' ')).some((word) => word.weight >= 0.5 && !isEveryday(word));
}

/** One side of "V vs MA operating margin in 2024" takes from the other whatever it leaves unsaid. */
function completed(own: string, other: string, glossary: Glossary): string {
  const [when, otherWhen] = [periodsIn(own), periodsIn(other)];
  const adding = (text: string, source: string, span: Span): string =>
    `${text.replace(/[\s?.]+$/, '')} ${source.slice(span.start, span.end)}`;
  if (hasTopic(own, glossary)) return when || !otherWhen ? own : adding(own, other, otherWhen);
  if (!when) return other;
  return otherWhen
    ? other.slice(0, otherWhen.start) + own.slice(when.start, when.end) + other.slice(otherWhen.end)
    : adding(other, own, when);
}

/** "Over 2021-22" makes one amount of the years, where "in 2021 and 2022" may want each. */
function isOverRun(question: string): boolean {
  const [first, second] = findPieces(question);
  return Boolean(first?.count ?? second) && OVER.test(question.slice(0, first!.start));
}

/** In "A/B capex ratio", the ratio is of one company to the other, and not each one's capex to its sales. */
function withoutRatio(question: string, glossary: Glossary): string {
  return question.replace(/ ratio\b/i, (word, at: number) => {
    const last = glossary.findInQuestion(question.slice(0, at)).at(-1);
    return last?.span.end === at && last.term.lineItem ? ' '.repeat(word.length) : word;
  });
}

/**
 * Whether the companies' values are added up or averaged. A bare "total" or "average" does that only where it can mean
 * nothing else: not for a list of periods, and not in "average inventory" or "average ticket".
 */
function poolingOf(
  question: string,
  found: Cue<CueKind>[],
  links: Link[],
  glossary: Glossary,
): Cue<Pooling> | undefined {
  const periods = findPieces(question);
  const isForEach = found.some(({ kind }) => kind === 'each') || links.some(({ kind }) => kind === 'beside');
  const mayBeBare = !isForEach && periods.length < 2 && !RUN_OF_PERIODS.test(question);
  const leadsToMeasure = ({ end }: Span): boolean => {
    const next = glossary.findInQuestion(question).find(({ span }) => span.start >= end);
    if (!next || fill(question, periods, ' ').slice(end, next.span.start).trim() !== '') return false;
    return measuresIn(question, glossary).length === 1 && next.term.lineItem?.statement !== 'balance';
  };
  for (const cue of found) {
    const { kind } = cue;
    if (kind === 'sum' || kind === 'mean' || (kind === 'median' && mayBeBare)) return { ...cue, kind };
    const isOfAll = kind === 'total' && !isForEach && isOverRun(question);
    if ((kind === 'total' || kind === 'average') && (mayBeBare || isOfAll) && leadsToMeasure(cue))
      return { ...cue, kind: kind === 'total' ? 'sum' : 'mean' };
  }
  return undefined;
}

/** The link that parts a question in two: between a pair of companies, or between groups that are each made one value. */
function partingLink(links: Link[], mentions: Mention[], pooling: Pooling | undefined): Link | undefined {
  const comparing = links.filter(({ kind }) => kind !== 'list' && kind !== 'sum');
  if (pooling && comparing.length === 1) return comparing[0];
  const turn = mentions.findIndex(({ company }) => company !== mentions[0]!.company);
  const isPair = turn > 0 && mentions.slice(turn).every(({ company }) => company === mentions[turn]!.company);
  return isPair ? links.find(({ after }) => after === turn) : undefined;
}

function relationOf(said: Set<CueKind>, link: Link | undefined, isYesOrNo: boolean): Relation {
  const compares = said.has('more') || said.has('less');
  const hasOptions = !link || link.text === 'or';
  if (said.has('which') || said.has('most') || said.has('least') || (compares && hasOptions))
    return said.has('less') || said.has('least') ? 'lowest' : 'highest';
  if (!link) return 'beside';
  if (said.has('ratio') || link.kind === 'ratio') return 'ratio';
  if (link.kind === 'share') return 'share';
  if (compares || link.kind === 'difference' || link.kind === 'shortfall')
    return isYesOrNo ? 'greater' : said.has('relative') ? 'relative' : 'difference';
  if (link.text === 'relative to' && said.has('relative')) return 'share';
  return said.has('difference') ? 'gap' : link.kind === 'over' ? 'ratio' : 'beside';
}

/** "Compared with B, how much more did A earn?" with its companies in the usual order. Any other question stays as it is. */
export function withRivalLast(question: string, companies: Company[], glossary: Glossary): string {
  const [, rival, rest, mark] = RIVAL_FIRST.exec(question) ?? [];
  const namesOne = (text = ''): boolean => findCompanies(text, companies, glossary).length > 0;
  return namesOne(rival) && namesOne(rest) ? `${rest} compared with ${rival}${mark}` : question;
}

/** Reads a question that is put to `companies`, which are those that it mentions or, if it mentions none, all. */
export function readPeerQuestion(
  question: string,
  mentions: Mention[],
  companies: Company[],
  glossary: Glossary,
): PeerQuestion {
  const { links, found } = cuesIn(question, mentions, glossary);
  const said = new Set(found.map(({ kind }) => kind));
  const pluses = links.filter(({ kind }) => kind === 'sum');
  const pooled = poolingOf(question, found, links, glossary);
  const pooling = pooled?.kind ?? (pluses.length > 0 ? 'sum' : undefined);
  const link = partingLink(links, mentions, pooling);
  // "A's sales to B's sales ratio".
  if (link?.text === 'to' && wordForOne(question, glossary) === 'ratio') said.add('ratio');
  const compared = relationOf(said, link, YES_OR_NO.test(question.replace(LEAD_IN, '')));
  const wantsAmount = HOW_MUCH.test(question) && !said.has('which');
  const isRanking = compared === 'highest' || compared === 'lowest';
  const { opening } = links.find((each) => each.opening) ?? {};
  const isGrouped = link !== undefined && mentions.length > 2;
  const relation = compared === 'beside' && pooling && link?.kind !== 'beside' ? pooling : compared;
  const isPooled = relation === pooling || (isGrouped && !isRanking);

  // "By what percent did revenue grow" and "average inventory" keep their words when they compare nothing.
  const isSpent = ({ kind, start }: Cue<CueKind>): boolean => {
    // Each company's years are still to be added up.
    if (kind === 'total' && isOverRun(question)) return false;
    if (['sum', 'total', 'mean', 'average', 'median'].includes(kind)) return isPooled && start === pooled?.start;
    return kind !== 'relative' || relation === 'relative' || relation === 'share';
  };
  const plain = link?.text === '/' ? withoutRatio(question, glossary) : question;
  const blanked = fill(opening ? withoutAsking(plain, opening) : plain, [...found.filter(isSpent), ...pluses], ' ');
  const part = (start: number, end: number): string => {
    const inside = mentions.filter((mention) => mention.start >= start && mention.end <= end);
    const text = withoutCompanies(' '.repeat(start) + blanked.slice(start, end), inside);
    return relation === 'beside' ? text : tidy(text.replace(VERBS, '').replace(DID, ''));
  };
  const sidesOf = (named: Company[], words: string): PeerQuestion['sides'] =>
    [...new Set(named)].map((company) => ({ company, question: words }));
  const named = mentions.map(({ company }) => company);
  const halves = link && ([part(0, link.start), part(link.end, question.length).replace(SAME_PERIOD, '')] as const);
  const first = halves ? sidesOf(named.slice(0, link.after), completed(halves[0], halves[1], glossary)) : [];
  const sides = halves
    ? [...first, ...sidesOf(named.slice(link.after), completed(halves[1], halves[0], glossary))]
    : sidesOf(companies, part(0, question.length));
  return {
    ...(isRanking
      ? rankedBy(compared, sides, question)
      : { sides: link?.isSwapped ? sides.toReversed() : sides, relation }),
    ...(relation === 'beside' && { unheeded: wordForOne(question, glossary) }),
    ...(isRanking && wantsAmount && { unheeded: HOW_MUCH.exec(question)![0] }),
    ...(isGrouped && pooling && { groups: { first: first.length, pooling } }),
    reversed: link?.kind === 'shortfall' || said.has('less'),
    presentation: BASIS_POINTS.test(question) ? { as: 'bps' } : {},
  };
}
