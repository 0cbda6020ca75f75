import type { Glossary } from '../../glossary/glossary';

const MARGIN = /^\W*(?:the |their |its )?margins?\W*$/i;
const SALES = /\b(?:total )?(?:net )?(?:revenues?|sales)\b/i;

/** What a bare "margin?" asks for after some subject. The margin on sales is named after the business, and any other after its profit. */
export function marginAfter(words: string, subject: string, glossary: Glossary): string | undefined {
  if (!MARGIN.test(words)) return undefined;
  return glossary.lookup(`${subject} margin`) ? `${subject} margin` : `${subject.replace(SALES, '')} margin`.trim();
}
