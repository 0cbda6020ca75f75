import type { Glossary } from '../../glossary/glossary';
import type { Company } from '../../library/company';
import type { Subject } from '../../library/subject';
import { findPieces } from '../../query/periods/pieces';
import { contentWords } from '../../text/words';
import type { Mention } from './mentions';

const NAME = String.raw`\p{Lu}[\p{L}\d&.]*(?: (?:& )?\p{Lu}[\p{L}\d&.]*)*`;
/** Where a question puts a company: before a possessive, after "did", or on either side of "vs". */
const AS_COMPANY = new RegExp(
  String.raw`${NAME}(?=['’]s?(?!\p{L})| (?:vs|versus)\b)|(?<=\b(?:did|does|than|vs\.?|versus) )${NAME}`,
  'gu',
);

function hasRowFor(name: string, { filing }: Subject): boolean {
  const wanted = name.toLowerCase();
  const isIn = (text: string): boolean => text.toLowerCase().includes(wanted);
  return filing.tables.some(
    ({ caption, headers, rows }) => isIn(caption) || headers.some(isIn) || rows.some(({ label }) => isIn(label)),
  );
}

/**
 * A name in a question that stands where a company's would, but is no company in the library and no part of one. An
 * answer would then be some other company's figure.
 */
export async function strangerIn(
  question: string,
  mentions: Mention[],
  glossary: Glossary,
  companies: Company[],
  subjectOf: (company: Company, question: string) => Promise<Subject>,
): Promise<string | undefined> {
  const known = [...mentions, ...glossary.findInQuestion(question).map(({ span }) => span), ...findPieces(question)];
  const rest = known.reduce(
    (text, { start, end }) => text.slice(0, start) + '_'.repeat(end - start) + text.slice(end),
    question,
  );
  names: for (const [written] of rest.matchAll(AS_COMPANY)) {
    const first = contentWords(written).find(({ weight }) => weight >= 0.5);
    if (!first) continue;
    const name = written.slice(first.start);
    for (const company of companies) {
      const subject = await subjectOf(company, question);
      // Beside a company that is named, any name in its filing may be a subsidiary's or a product's.
      if (mentions.length > 0 || companies.length === 1 ? subject.filing.text.includes(name) : hasRowFor(name, subject))
        continue names;
    }
    return name;
  }
  return undefined;
}
