import { NEGATING } from '../../binding/figures/sought';
import type { GenerationRequest } from '../../generation/generator';
import type { Word } from '../../text/words';
import type { Worked } from './candidates';
import { isPrintedChange } from './periods';
import { isForecast, type Source } from './sources';
import { accountedFor, hasOperation, type Wording } from './wording';

const BREAKDOWN =
  /\b(?:by|each) (?:reportable |operating |business |geographic )?(?:segment|region|geography|country|product|category|type|division|class|quarter|year)s?\b(?! (?:table|note|disclosure|schedule|end))(?!-)/i;
const GUIDANCE = /^(?:guid(?:ance|ed?|ing)|outlook|forecasts?)$/i;
const CORRECTION = /^(?:adjustment|correction|effect|impact)s?$/i;
const JURISDICTION = /^federal$/i;
const QUOTIENT = /^(?:multiple|ratio|turns)$/i;
const HOW_MUCH_MORE = /\bhow (?:much|many) (more|less|fewer|higher|lower|bigger|larger|smaller)\b.*\bthan\b/i;
const REMAINING = /^(?:remain(?:s|ed|ing)|left)$/i;

function saysItLeavesOut({ line }: Source): boolean {
  const fields = line ? [line.label, line.header, line.caption, ...line.parents] : [];
  return fields.some(({ stems }) => [...NEGATING].some((stem) => stems.has(stem)));
}

function isSideOfRestatement({ figure, descriptions }: Source): boolean {
  const { basis } = descriptions.financials.meaningOf(figure);
  return basis === 'restated' || basis === 'previously-reported';
}

function isExclusionUsed(worked: Worked): boolean {
  if (worked.fit) return !worked.fit.features.some(([feature]) => /^excluded(?!BySibling)/.test(feature));
  return hasOperation(worked, 'subtract') || worked.sources.some(saysItLeavesOut);
}

/** One amount from a table, which says nothing of how it compares. */
function isLevel({ figures: [figure, ...others] }: Worked): boolean {
  return others.length === 0 && figure?.column !== undefined && !isPrintedChange(figure);
}

/** A statement's amounts are net, whether or not their labels say so. */
function isUsed(word: Word, worked: Worked): boolean {
  const { sources } = worked;
  if (accountedFor(word, sources) > 0) return true;
  if (JURISDICTION.test(word.text)) return false;
  if (GUIDANCE.test(word.text)) return sources.some(isForecast);
  if (CORRECTION.test(word.text)) return sources.length > 1 || !sources.some(isSideOfRestatement);
  // What is left is a balance, and never what was spent in a period.
  if (REMAINING.test(word.text)) return sources.length > 1 || sources[0]?.line?.statement !== 'cash-flow';
  if (QUOTIENT.test(word.text)) return sources.length > 1 || sources[0]?.figure.unit.kind !== 'money';
  if (word.stem === 'net') return hasOperation(worked, 'subtract') || sources.every(({ line }) => line?.statement);
  return word.stem !== 'gross' || hasOperation(worked, 'add');
}

/** The small words that change what is asked, where the answer takes no account of them. */
export function unusedWords(worked: Worked, { query }: GenerationRequest, { tokens }: Wording): string[] {
  const [breakdown] = BREAKDOWN.exec(query.clauses.ask) ?? [];
  const isOneFigure = worked.figures.length === 1 || /\b(?:by|each) (?!quarter|year)/i.test(breakdown ?? '');
  const exclusion = tokens.find(({ cue }) => cue === 'without');
  const unused = [
    ...(exclusion && !isExclusionUsed(worked) ? [exclusion.text] : []),
    ...(isLevel(worked) ? (HOW_MUCH_MORE.exec(query.clauses.ask)?.slice(1) ?? []) : []),
    ...tokens.flatMap(({ term, words }) =>
      term ? [] : words.filter((word) => !isUsed(word, worked)).map(({ text }) => text),
    ),
  ];
  return [
    ...(breakdown && isOneFigure && !hasOperation(worked, 'table_sum', 'add')
      ? [`The question says "${breakdown}", but this is a single value.`]
      : []),
    ...unused.map((text) => `The question says "${text}", but nothing shows that this figure takes that into account.`),
  ];
}
