import type { Term } from '../../glossary/term';
import { contentWords, type Word } from '../../text/words';
import type { Definition } from '../clauses/definitions';
import type { Expression } from '../expression';
import type { Grammar } from './grammar';
import {
  CHANGES,
  formulaToken,
  hasCue,
  hasSubject,
  isPlainWord,
  mentionsIn,
  UNITS,
  type Cue,
  type Token,
} from './tokens';
import { CAPITALISED, NARROWING } from './weighWords';

const ASIDES_AND_YEARS = /\(.*\)|\b(?:fy)?\d+\b/gi;
const OVER_TIME: Cue[] = [...CHANGES, 'mean', 'sum', 'highest', 'lowest', 'more', 'less', 'than', 'versus'];

function telling(words: Word[]): string[] {
  return words.filter((word) => word.weight >= 0.5).map((word) => word.stem);
}

function countYears(tokens: Token[]): number {
  return new Set(mentionsIn(tokens).flatMap(({ periods }) => periods.map(({ fiscalYear }) => fiscalYear))).size;
}

/** In "A over B for 2023 and 2024", the years are those to work the formula out for, and B is not summed over them. */
function trailingYears(formula: Token[]): Token[] {
  const tail = formula.slice(formula.findIndex((token) => token.period));
  return countYears(tail) > 1 && !hasSubject(tail) && !hasCue(formula, ...OVER_TIME) ? tail : [];
}

/** A question's periods, and what to do over them unless its formula says. */
function timing(asked: Token[], formula: Token[]): Token[] {
  if (formula.some((token) => token.period ?? hasCue([token], 'change', 'growth'))) {
    const last = asked.findLast((token) => token.period?.periods.length);
    return last?.period ? [{ ...last, period: { ...last.period, periods: last.period.periods.slice(-1) } }] : [];
  }
  const kept: Cue[] = [
    ...(countYears(asked) > 1 ? OVER_TIME : (['change', 'growth', 'percentChange'] as const)),
    ...UNITS,
  ];
  return asked.filter((token) => token.period ?? hasCue([token], ...kept));
}

/** What is left of a question once a formula stands for its subject: its timing, and names such as a segment's. */
export function aroundFormula(asked: Token[], formula: Token[]): Token[] {
  const inFormula = new Set(formula.flatMap(({ words }) => telling(words)));
  const isName = ({ weight, text, stem }: Word): boolean =>
    weight === NARROWING && CAPITALISED.test(text) && !inFormula.has(stem);
  return [...timing(asked, formula), ...asked.filter((token) => isPlainWord(token) && token.words.some(isName))];
}

/** Puts the formulas that a question spells out in place of their names, in the question and in one another. */
export class SpelledOut {
  private readonly expressions = new Map<Definition, Expression | undefined>();

  constructor(
    private readonly definitions: Definition[],
    private readonly grammar: Grammar,
    private readonly tokenize: (text: string) => Token[],
  ) {}

  /** A formula under another name than the question uses, or under none, is for whatever it asks about. */
  applyTo(asked: Token[]): Token[] {
    const [years = []] = this.definitions.map(({ body }) => trailingYears(this.tokenize(body)));
    const tokens = this.withNames(countYears(asked) === 0 ? [...asked, ...years] : asked);
    const main = this.definitions.find(({ name }) => !name) ?? this.definitions[0];
    if (!main || tokens.some((token) => token.defined) || (main.name && this.isPartOf(asked, main))) return tokens;
    const around = aroundFormula(tokens, this.bodyOf(main));
    return [...around, formulaToken(this.expressionOf(main))];
  }

  /** The formulas that replace glossary terms, as that for EBITDA does within the EBITDA margin. */
  forTerms(): Map<Term, Expression> {
    const entries = this.definitions.flatMap((definition): [Term, Expression][] => {
      const [term, expression] = [this.termNamed(definition.name), this.expressionOf(definition)];
      return term && expression ? [[term, expression]] : [];
    });
    return new Map(entries);
  }

  private bodyOf({ body }: Definition): Token[] {
    const tokens = this.tokenize(body);
    return tokens.slice(0, tokens.length - trailingYears(tokens).length);
  }

  private isPartOf(asked: Token[], { name }: Definition): boolean {
    const part = this.termNamed(name);
    const stems = telling(contentWords(name ?? ''));
    const isInName = (words: Word[]): boolean =>
      stems.length < telling(words).length && stems.every((stem) => telling(words).includes(stem));
    return asked.some(
      ({ term, words }) =>
        term?.formula && (part ? this.grammar.terms.partsOf(term).has(part) : stems.length > 0 && isInName(words)),
    );
  }

  private termNamed(name = ''): Term | undefined {
    const tokens = this.tokenize(name.replace(ASIDES_AND_YEARS, ''));
    const [only, ...others] = tokens.filter((token) => token.term ?? telling(token.words).length > 0);
    return others.length === 0 ? only?.term : undefined;
  }

  /** Undefined while it is being read, so that a formula's own name inside it means the line item. */
  private expressionOf(definition: Definition): Expression | undefined {
    if (!this.expressions.has(definition)) {
      this.expressions.set(definition, undefined);
      this.expressions.set(definition, this.grammar.read(this.withNames(this.bodyOf(definition))));
    }
    return this.expressions.get(definition);
  }

  private withNames(all: Token[]): Token[] {
    const tokens = [...all];
    for (const definition of this.definitions.toSorted((a, b) => (b.name?.length ?? 0) - (a.name?.length ?? 0))) {
      const lengthAt = this.matcher(definition.name ?? '');
      for (let at = 0; at < tokens.length; at++) {
        const length = lengthAt(tokens.slice(at));
        const defined = length > 0 ? this.expressionOf(definition) : undefined;
        if (defined) tokens.splice(at, length, formulaToken(defined));
      }
    }
    return tokens;
  }

  /** Counts how many leading tokens spell a name, or stand for the same glossary term. */
  private matcher(name: string): (tokens: Token[]) => number {
    const bare = name.replace(ASIDES_AND_YEARS, '');
    const stems = telling(contentWords(bare)).join();
    const term = this.termNamed(name);
    return (tokens) => {
      if (term && tokens[0]?.term) return Number(tokens[0].term === term);
      const said: string[] = [];
      for (const [index, { words, period, defined }] of tokens.entries()) {
        said.push(...telling(words));
        if (period ?? defined ?? said.length === 0) break;
        if (said.join() === stems) return index + 1;
      }
      return 0;
    };
  }
}
