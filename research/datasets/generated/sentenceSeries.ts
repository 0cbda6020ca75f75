import type { Fact, Figure, Filing } from '../../../src/filing/filing';
import { hasWord, plainLabel, saysNothing, topicOf, wordCount } from './labels';
import { endOf, periodKey } from './periods';
import type { Series } from './series';

const ROUGHLY = String.raw`(?:approximately |about )?`;
const OWNER = String.raw`(?:(?:the company['’]s|the|our|its|an?) )?`;
const SUBJECT = String.raw`([a-z][\w&'’. -]+?)`;

/** Each matches the words before a sentence's first figure, and captures what they call it. */
const NAMING_CLAUSES = [
  String.raw`^(?:(?:as of|at|in|during|for) .*\d{4}, )?${OWNER}${SUBJECT}(?:, (?:which|including|included) [^$]*,| \([^$]*\))?(?: (?:for|in|at|as of|during) [^$]*\d{4},?)? (?:was|were|totaled|totalled|amounted to) ${ROUGHLY}$`,
  String.raw`\b(?:we|company) (?:recorded|recognized|had|incurred|paid|made|received|reported) ${OWNER}${SUBJECT} (?:of|totaling) ${ROUGHLY}$`,
].map((pattern) => new RegExp(pattern, 'i'));
const HOLDING_CLAUSE =
  /\b(?:we|company|there) (?:recorded|recognized|had|incurred|paid|spent|employed|operated|owned|held|was|were) (?:approximately |about |a total of )?$/i;
const NAMED_AFTER =
  /^(?:, respectively,)? (?:(?:of|in|on) )?(?!and |as |for |to |under |during |related )([a-z][a-z&' -]+?)(?=[,.]| (?:related|in|for|during|that|which|as|at|on|to|and)\b)/i;
const LIST_LINK =
  /^,? (?:and )?(?:approximately )?$|^ (?:in|for|at|as of) [^$]{4,32}?(?:,| and|, and|,? compared (?:to|with)) $/;
const NOT_A_NAME =
  /^(?:in|of|for) |\b(?:this|increases|these|that|those|such|which|there|it|we|they|increase|decrease|change|remaining|also|not)\b|\d/i;
const YEAR = /\b(?:19|20)\d\d\b/g;
const VAGUE_ALONE =
  /^(?:loss|losse|gain|charge|cost|expense|benefit|cash|proceed|payment|liability|liabilitie|asset|income|fee|rate|price|value|reserve)s?$/i;
const LONGEST_SUBJECT = 9;

/** Sentences plain enough that their subject can be told by pattern: "Rent was $4 million and $3 million in …". */
export function sentenceSeries(filing: Filing): Series[] {
  return filing.facts.flatMap((fact): Series[] => {
    const [first, ...rest] = fact.kind === 'sentence' ? listedFigures(fact) : [];
    const label = first && subjectOf(fact, first, rest.at(-1) ?? first);
    if (!label || first.change) return [];
    const figures: Series['figures'] = [first, ...rest];
    const dated = figures.every(({ period }) => period && fact.text.includes(String(period.fiscalYear)));
    const years = new Set(fact.text.match(YEAR));
    const timeless = rest.length === 0 && years.size === 0;
    const eachYearUsed = years.size <= fact.figures.length;
    if (!timeless && (!dated || !eachYearUsed || new Set(figures.map(periodKey)).size < figures.length)) return [];
    figures.sort((a, b) => (a.period && b.period ? endOf(a.period) - endOf(b.period) : 0));
    const topics = fact.section.slice(-2).reverse().map(topicOf).filter(Boolean);
    return [{ label, parents: [], column: '', topics, figures, fact, unfit: false }];
  });
}

function listedFigures(fact: Fact): Figure[] {
  const end = fact.figures.findIndex((figure, index) => {
    const previous = fact.figures[index - 1];
    if (!previous) return false;
    const link = fact.text.slice(previous.span.end - fact.span.start, figure.span.start - fact.span.start);
    return !LIST_LINK.test(link) || figure.unit.kind !== previous.unit.kind;
  });
  return end < 0 ? fact.figures : fact.figures.slice(0, end);
}

function subjectOf(fact: Fact, first: Figure, last: Figure): string | undefined {
  const before = fact.text.slice(0, first.span.start - fact.span.start);
  const after = fact.text.slice(last.span.end - fact.span.start);
  const named = NAMING_CLAUSES.map((clause) => clause.exec(before)?.[1]).find(Boolean);
  const subject = plainLabel(named ?? (HOLDING_CLAUSE.test(before) ? NAMED_AFTER.exec(after)?.[1] : undefined) ?? '');

  const specific = subject.includes(' ') || !VAGUE_ALONE.test(subject);
  return specific &&
    wordCount(subject) <= LONGEST_SUBJECT &&
    !saysNothing(subject) &&
    hasWord(subject, 'measures') &&
    !NOT_A_NAME.test(subject)
    ? subject
    : undefined;
}
