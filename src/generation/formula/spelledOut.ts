import type { Definition } from '../../question/definitions';
import { contentWords, type Word } from '../../question/words';
import type { Expression } from './expression';
import type { Grammar } from './grammar';
import { CHANGES, hasCue, mentionsIn, type Cue, type Token } from './tokens';

const ASIDES_AND_YEARS = /\(.*\)|\b(?:fy)?\d+\b/gi;
const OVER_TIME: Cue[] = [...CHANGES, 'mean', 'sum', 'highest', 'lowest', 'more', 'less', 'than', 'versus'];
const UNITS: Cue[] = ['percent', 'points', 'dollars'];

function telling(words: Word[]): string[] {
  return words.filter((word) => word.weight >= 0.5).map((word) => word.stem);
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
    const tokens = this.withNames(asked);
    const main = this.definitions.find(({ name }) => !name) ?? this.definitions[0];
    if (!main || tokens.some((token) => token.defined)) return tokens;
    return [...this.timing(tokens, main), { start: 0, end: 0, words: [], defined: this.expressionOf(main) }];
  }

  /** What is left of the question around its formula: its periods, and what to do over them unless the formula says. */
  private timing(tokens: Token[], { body }: Definition): Token[] {
    const years = new Set(mentionsIn(tokens).flatMap(({ periods }) => periods.map(({ fiscalYear }) => fiscalYear)));
    if (this.tokenize(body).some((token) => token.period ?? hasCue([token], 'change', 'growth'))) {
      const last = tokens.findLast((token) => token.period?.periods.length);
      return last?.period ? [{ ...last, period: { ...last.period, periods: last.period.periods.slice(-1) } }] : [];
    }
    const kept: Cue[] = [...(years.size > 1 ? OVER_TIME : (['change', 'growth', 'percentChange'] as const)), ...UNITS];
    return tokens.filter((token) => token.period ?? hasCue([token], ...kept));
  }

  /** Undefined while it is being read, so that a formula's own name inside it means the line item. */
  private expressionOf(definition: Definition): Expression | undefined {
    if (!this.expressions.has(definition)) {
      this.expressions.set(definition, undefined);
      this.expressions.set(definition, this.grammar.read(this.withNames(this.tokenize(definition.body))));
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
        if (defined)
          tokens.splice(at, length, {
            start: tokens[at]!.start,
            end: tokens[at + length - 1]!.end,
            words: [],
            defined,
          });
      }
    }
    return tokens;
  }

  /** Counts how many leading tokens spell a name, or stand for the same glossary term. */
  private matcher(name: string): (tokens: Token[]) => number {
    const bare = name.replace(ASIDES_AND_YEARS, '');
    const stems = telling(contentWords(bare)).join();
    const [only, ...others] = this.tokenize(bare).filter((token) => token.term ?? telling(token.words).length > 0);
    const term = others.length === 0 ? only?.term : undefined;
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
