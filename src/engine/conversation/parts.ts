import type { Filing } from '../../filing/filing';
import { termsOf } from '../../financials/terms';
import type { Glossary } from '../../glossary/glossary';
import type { Period } from '../../period/period';
import { inOrder } from '../../period/shift';
import { CHANGES, hasCue, hasSubject, tokenize, type Token } from '../../query/grammar/tokens';

/** A question as the parts that a follow-up can keep or replace. */
export interface Parts {
  text: string;
  /** Without periods, or the words that led up to them. */
  tokens: Token[];
  periods: Period[];
}

const LEADS_TO_PERIOD =
  /^(?:in|for|of|from|to|at|on|as|the|and|vs\.?|versus|between|over|during|since|through|year|fiscal|,)$/i;

export function partsOf(text: string, filing: Filing, glossary: Glossary): Parts {
  const all = tokenize(text, filing, termsOf(glossary));
  const isOfPeriod = (index: number): boolean => {
    const token = all[index];
    return (
      token !== undefined &&
      (token.period !== undefined ||
        (LEADS_TO_PERIOD.test(text.slice(token.start, token.end)) && isOfPeriod(index + 1)))
    );
  };
  return {
    text,
    tokens: all.filter((_, index) => !isOfPeriod(index)),
    periods: inOrder(all.flatMap((token) => token.period?.periods ?? [])),
  };
}

/** Some of a question's tokens as they were written. */
export function written(parts: Parts, tokens = parts.tokens): string {
  const pieces = tokens.map(({ start, end }, index) => {
    const gap = parts.text.slice(tokens[index - 1]?.end ?? start, start);
    return (/\w/.test(gap) ? ' ' : gap) + parts.text.slice(start, end);
  });
  return pieces.join('');
}

/** What a question is about, without how it asks: "AWS revenue" from "How much did AWS revenue grow?". */
export function subjectOf({ tokens }: Parts): Token[] {
  const kept = tokens.filter((token) => !hasCue([token], ...CHANGES, 'percent', 'points', 'dollars'));
  const isTelling = (token: Token): boolean =>
    hasSubject([token]) || hasCue([token], 'part', 'margin', 'mix', 'mean', ')');
  return kept.slice(kept.findIndex(isTelling), kept.findLastIndex(isTelling) + 1);
}

/** "What about net income?" replaces the line item, and "and for Europe?" the words that narrow it. */
export function withSubject(previous: Parts, next: Parts): string {
  const { tokens } = previous;
  const subject = subjectOf(next);
  const share = tokens.findIndex((token) => hasCue([token], 'part', 'partOpen', 'divide'));
  // Of a share, it is the part that changes: the first side, or the last in "what share of revenue was X".
  const isPartLast = share >= 0 && !hasSubject(tokens.slice(0, share));
  const open =
    share < 0
      ? tokens
      : isPartLast
        ? tokens.slice(tokens.findIndex((token) => hasSubject([token])) + 1)
        : tokens.slice(0, share);
  const terms = open.filter((token) => token.term);
  const words = open.filter((token) => !token.term && hasSubject([token]));
  const namesWords = hasSubject(subject.filter((token) => !token.term));
  const replaced =
    subject.some((token) => token.term) && terms.length > 0 ? [...terms, ...(namesWords ? words : [])] : words;
  const at = Math.max(
    0,
    tokens.findIndex((token) => (replaced.length > 0 ? replaced : terms).includes(token)),
  );
  const rest = tokens.slice(at).filter((token) => !replaced.includes(token));
  return [written(previous, tokens.slice(0, at)), written(next, subject), written(previous, rest)].join(' ');
}
