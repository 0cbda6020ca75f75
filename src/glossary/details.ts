import type { Term } from './term';

/** What is shown under a definition when a term is looked up, a line each. */
export function detailsOf({ fullText, formula, aliases = [], source }: Term): string[] {
  return [
    fullText && `In full: ${fullText}`,
    formula && `Formula: ${formula.expressions.join(', or ')}`,
    aliases.length > 0 && `Also: ${aliases.join('; ')}`,
    `Source: ${source}`,
  ].filter((line) => typeof line === 'string');
}
