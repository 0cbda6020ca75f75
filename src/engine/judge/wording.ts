import { coverage, likenessIn } from '../../binding/figures/coverage';
import { namerFor } from '../../binding/figures/otherNames';
import { isAsBound } from '../../binding/figures/ranges';
import { isTelling } from '../../binding/figures/sought';
import { linesAbout } from '../../binding/figures/termMatch';
import { linesOf, type Field } from '../../financials/lines/lines';
import { termsOf, type Terms } from '../../financials/terms';
import type { GenerationRequest } from '../../generation/generator';
import type { Glossary } from '../../glossary/glossary';
import type { Term } from '../../glossary/term';
import { ANNUALISED } from '../../query/flowPower';
import { tokenize } from '../../query/grammar/tokenize';
import type { Token } from '../../query/grammar/tokens';
import { contentWords, stemsOf, synonymsOf, type Word } from '../../text/words';
import type { Worked } from './candidates';
import cueOperations from './cueOperations.json';
import { isPrintedChange } from './periods';
import { isConsolidated, type Source } from './sources';

/** What a hint says about which balances to take, which the formulas follow without any figure saying so. */
const HINTS_FOLLOWED = stemsOf('average opening closing beginning');

/** The most that any of the figures accounts for a word, from 0 to 1. */
export function accountedFor(word: Word, sources: Source[]): number {
  return Math.max(
    0,
    ...sources.map(({ line, descriptions }) => (line ? coverage(word, line, descriptions.of(line)) : 0)),
  );
}

function isBoundIn(word: Word, sources: Source[]): boolean {
  return sources.some(({ line }) => line && isAsBound(word, line));
}

export function hasOperation({ program }: Worked, ...operations: string[]): boolean {
  return program.some(({ operation }) => operations.includes(operation));
}

/** A question's words, to be held against each candidate: did it use all that matter, and nothing else? */
export class Wording {
  readonly tokens: Token[];
  readonly terms: Terms;
  private readonly defined: Set<string>;
  private readonly stems: Set<string>;
  private readonly hints: Word[];
  /** The terms that it names only outside its main clause. */
  private readonly elsewhere: Term[];

  constructor({ query: { clauses, text }, filing }: GenerationRequest, glossary: Glossary) {
    // In "the Marine return, defined as…", a name says whose figures the formula is to take.
    const isInFiling = (name: string): boolean => linesOf(filing).hasAll(contentWords(name));
    const names = (): string[] => clauses.ask.match(/(?<= )\p{Lu}\p{Ll}+/gu)?.filter(isInFiling) ?? [];
    const bodies = clauses.definitions.map(({ body }) => body);
    const asked = bodies.length > 0 ? [...bodies, ...names()].join(', ') : clauses.ask;
    this.terms = termsOf(glossary);
    const named = namerFor(asked, glossary);
    this.tokens = tokenize(asked, filing, this.terms)
      .filter(({ lent }) => !lent)
      .map((token) => ({ ...token, words: token.words.map(named) }));
    this.hints = contentWords(clauses.hints.join(' '));
    const within = this.terms.foundIn(`${asked}, ${clauses.ask}`).map(({ term }) => term);
    this.elsewhere = this.terms.foundIn(text).flatMap(({ term }) => (within.includes(term) ? [] : term));
    this.defined = new Set(clauses.definitions.flatMap(({ name = '' }) => contentWords(name).map(({ stem }) => stem)));
    this.stems = new Set(contentWords(`${asked} ${clauses.ask}`).flatMap(({ stem }) => [stem, ...synonymsOf(stem)]));
  }

  /** The words of the question that none of the figures accounts for, each with how far that is so. */
  unexplained({ sources, program }: Worked): { word: Word; share: number }[] {
    const isScaled = program.some(({ operands }) =>
      operands.some((each) => each.kind === 'constant' && each.value === 12),
    );
    return this.tokens
      .filter(({ text }) => !(isScaled && ANNUALISED.test(text)))
      .filter(
        ({ cue, term, number }) => !cue && !(term && this.isUsed(term, sources)) && !(number && sources.length > 1),
      )
      .flatMap(({ words }) => words.filter((word) => isTelling(word) && !this.defined.has(word.stem)))
      .map((word) => ({ word, share: isBoundIn(word, sources) ? 0 : 1 - accountedFor(word, sources) }));
  }

  /** The line items and metrics that the question names and that no figure is about. */
  unusedTerms({ sources }: Worked): Token[] {
    return this.tokens.filter(
      ({ term, words }) =>
        term && !this.isUsed(term, sources) && words.some((word) => isTelling(word) && !accountedFor(word, sources)),
    );
  }

  /** A statement's line item that is all that the question names, where the figure only has its words. */
  onlyInName({ sources }: Worked): Term | undefined {
    const [only, ...others] = this.tokens.filter(({ cue, term, words }) => term ?? (!cue && words.some(isTelling)));
    const term = only?.term?.lineItem?.statement && others.length === 0 ? only.term : undefined;
    return term && (!this.isUsed(term, sources) || this.isNamedAsOther(term, sources)) ? term : undefined;
  }

  /** "Profit and loss reserve" is no profit, and "Total assets less current liabilities" are not total assets. */
  private isNamedAsOther(term: Term, [source, ...others]: Source[]): boolean {
    if (!source || others.length > 0) return false;
    const named = this.terms.labelled(source.figure.label);
    // Where a statement gives only the common shareholders' share of net income, that is the one that is meant.
    const mayStandFor = (other: Term): boolean =>
      other === term || (other.lineItem?.concepts ?? []).some((each) => term.lineItem?.concepts?.includes(each));
    if (named.some(mayStandFor)) return false;
    const own = [source.line?.statement, ...named.map(({ lineItem }) => lineItem?.statement)];
    const wanted = term.lineItem?.statement;
    const isElsewhere = wanted === 'income' ? own.includes('balance') : wanted === 'balance' && own[0] === 'income';
    return isElsewhere || named.some((each) => this.terms.partsOf(each).has(term));
  }

  /** What the question says besides its main clause, and the figures do not bear out. */
  dropped({ sources, formula }: Worked): { terms: number; hints: number } {
    const isUnused = (term: Term): boolean => term.term !== formula?.name && !this.isUsed(term, sources);
    const hinted = this.hints.filter((word) => isTelling(word) && !HINTS_FOLLOWED.has(word.stem));
    return {
      terms: this.elsewhere.filter(isUnused).length,
      hints: hinted.filter((word) => !accountedFor(word, sources)).length,
    };
  }

  /** For each kind of operation, whether the question calls for it and neither the program nor a label has it. */
  unusedCues(worked: Worked): Record<keyof typeof cueOperations, number> {
    const isPrinted = worked.figures.length === 1 && isPrintedChange(worked.figures[0]!);
    const isUnused = ({ cues, operations }: { cues: string[]; operations: string[] }): number =>
      Number(
        !hasOperation(worked, ...operations) &&
          this.tokens.some(({ cue }, at) => cue && cues.includes(cue) && !this.isPartOfName(at, worked.sources)),
      );
    const { changeUnused, ratioUnused, sumUnused, totalUnused, operatorUnused } = cueOperations;
    return {
      changeUnused: isPrinted ? 0 : isUnused(changeUnused),
      ratioUnused: isPrinted || worked.figures[0]?.unit.kind === 'per-share' ? 0 : isUnused(ratioUnused),
      sumUnused: isUnused(sumUnused),
      totalUnused: worked.sources.some(isConsolidated) ? 0 : isUnused(totalUnused),
      operatorUnused: isUnused(operatorUnused),
    };
  }

  /** The words in the figures' own names that the question does not have, where it names no line item that they are. */
  unasked({ sources }: Worked): Word[] {
    const named = this.tokens.flatMap(({ term }) => term ?? []);
    return sources
      .filter((source) => !named.some((term) => this.isUsed(term, [source], true)))
      .flatMap(({ line }) => (line ? [...line.label.words, ...line.header.words] : []))
      .filter(
        (word, at, all) =>
          isTelling(word) && !this.stems.has(word.stem) && all.findIndex(({ stem }) => stem === word.stem) === at,
      );
  }

  /** How much of a label the question has, from 0 to 1. A label with no words counts half. */
  shareAsked(label: string): number {
    const words = contentWords(label).filter(isTelling);
    return words.length > 0 ? words.filter(({ stem }) => this.stems.has(stem)).length / words.length : 0.5;
  }

  /** Whether the financials take a figure for a line item that is none of those that the question names. */
  isOtherItem({ sources }: Worked): boolean {
    const named = this.tokens.flatMap(({ term }) => term ?? []);
    const items = sources.flatMap(({ figure, descriptions }) => descriptions.financials.meaningOf(figure).item ?? []);
    return named.length > 0 && items.some((item) => !named.includes(item));
  }

  /** Whether a cue is only a word of a figure's name, as "and" is in "video and music expense" and "per" in "sales per store". */
  private isPartOfName(at: number, sources: Source[]): boolean {
    const { cue, words } = this.tokens[at]!;
    if (words.length > 0) return words.some((word) => accountedFor(word, sources) > 0.6 || isBoundIn(word, sources));
    const sides = [this.tokens[at - 1]?.words.at(-1), this.tokens[at + 1]?.words[0]];
    const joins = (field: Field): boolean =>
      cue === 'per'
        ? / per /i.test(field.text)
        : (cue === 'and' || field.text.includes('/')) && sides.every((word) => word && likenessIn(word, field));
    return sources.some(({ line }) => line && [line.label, line.header, ...line.parents].some(joins));
  }

  isUsed(term: Term, sources: Source[], exactly = false): boolean {
    const isAbout = (each: Term, { line, descriptions }: Source): boolean => {
      const match = line && linesAbout(each, descriptions, line.statement !== undefined).get(line);
      return match !== undefined && (!exactly || match.known || match.agrees === true);
    };
    return [term, ...this.terms.partsOf(term)].some(
      (each) => each.lineItem && sources.some((source) => isAbout(each, source)),
    );
  }
}
