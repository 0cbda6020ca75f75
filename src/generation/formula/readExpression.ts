import type { Filing } from '../../filing/filing';
import { isYesOrNo, type Clauses, type Definition } from '../../question/clauses';
import { latestPeriod } from '../../question/periods';
import { contentWords } from '../../question/words';
import { readYesOrNo } from './comparisons';
import type { Expression } from './expression';
import { Grammar, type Asking } from './grammar';
import type { Terms } from './terms';
import { asksForCount, hasCue, hasSubject, tokenize, type Token } from './tokens';

/** Puts one token for a spelled-out formula in place of its name. Undefined when the name is not there. */
function withName(tokens: Token[], name: string, defined: () => Expression, terms: Terms): Token[] | undefined {
  const stems = contentWords(name.replace(/\(.*\)|\b(?:fy)?\d+\b/gi, ''))
    .filter((word) => word.weight >= 0.5)
    .map((word) => word.stem);
  const [{ term, span } = { term: undefined, span: { start: 0, end: 0 } }] = terms.foundIn(name);
  const isWholeName = contentWords(name.slice(0, span.start) + name.slice(span.end)).every((word) => word.weight < 0.5);
  for (let start = 0; start < tokens.length; start++) {
    const said: string[] = [];
    for (let end = start; end < tokens.length && !tokens[end]!.period && !tokens[end]!.defined; end++) {
      said.push(...tokens[end]!.words.filter((word) => word.weight >= 0.5).map((word) => word.stem));
      if (said.length === 0) break;
      const isSameTerm = end === start && isWholeName && term !== undefined && tokens[end]!.term === term;
      const isOtherTerm =
        end === start && isWholeName && term !== undefined && tokens[end]!.term !== undefined && !isSameTerm;
      if (isSameTerm || (!isOtherTerm && said.join() === stems.join())) {
        const named = tokens.toSpliced(start, end - start + 1, {
          start: tokens[start]!.start,
          end: tokens[end]!.end,
          words: [],
          defined: defined(),
        });
        return withName(named, name, defined, terms) ?? named;
      }
    }
  }
  return undefined;
}

/** Reads a question as an expression over line items, metrics and periods. A formula that it spells out wins. */
export function readExpression(
  { ask, definitions, presentation }: Clauses,
  filing: Filing,
  terms: Terms,
): { expression: Expression; asking: Asking } {
  const latestYear = latestPeriod(filing)?.fiscalYear ?? Infinity;
  const formulas = new Grammar(terms, { percent: false, points: false, formula: true }, latestYear);
  const used = new Set<Definition>();

  function define(definition: Definition, others: Definition[]): Expression {
    used.add(definition);
    return formulas.read(
      withDefinitions(
        tokenize(definition.body, filing, terms),
        others.filter((other) => other !== definition),
      ),
    );
  }

  function withDefinitions(tokens: Token[], available: Definition[]): Token[] {
    const longestFirst = available.toSorted((a, b) => (b.name?.length ?? 0) - (a.name?.length ?? 0));
    return longestFirst.reduce(
      (named, definition) =>
        (definition.name && withName(named, definition.name, () => define(definition, available), terms)) || named,
      tokens,
    );
  }

  let tokens = withDefinitions(tokenize(ask, filing, terms), definitions);
  // A formula under another name, or none, is for whatever the question asks about.
  const main = tokens.some((token) => token.defined)
    ? undefined
    : (definitions.find((definition) => !definition.name) ?? definitions.find((definition) => !used.has(definition)));
  if (main) {
    const isOverTime =
      new Set(tokens.flatMap((token) => token.period?.periods.map(({ fiscalYear }) => fiscalYear) ?? [])).size > 1;
    const spansTime = tokenize(main.body, filing, terms).some(
      (token) => token.period ?? hasCue([token], 'change', 'growth'),
    );
    const kept = tokens.filter(
      (token) =>
        token.period ??
        (!spansTime &&
          token.cue &&
          (isOverTime || hasCue([token], 'change', 'growth')) &&
          !hasCue([token], 'part', 'over', 'margin', 'divide', 'and', 'comma', '(', ')', 'mix')),
    );
    const dates = spansTime
      ? kept.slice(-1).map((token) => ({
          ...token,
          period: token.period && { ...token.period, periods: token.period.periods.slice(-1) },
        }))
      : kept;
    tokens = [...dates, { start: 0, end: 0, words: [], defined: define(main, definitions) }];
  }

  const points = presentation.as === 'bps' || presentation.as === 'points';
  const inDollars = hasCue(tokens, 'dollars') || presentation.scale !== undefined;
  const asking: Asking = {
    points,
    percent: !points && (presentation.as === 'percent' || hasCue(tokens, 'percent', 'percentChange')),
    unit: asksForCount(ask) ? 'number' : inDollars ? 'money' : undefined,
  };
  const grammar = new Grammar(terms, asking, latestYear);
  if (!hasSubject(tokens) && !hasCue(tokens, 'positive', 'negative'))
    return { expression: { kind: 'either', options: [] }, asking };
  return {
    expression: isYesOrNo(ask) ? { kind: 'either', options: readYesOrNo(tokens, grammar) } : grammar.read(tokens),
    asking,
  };
}
