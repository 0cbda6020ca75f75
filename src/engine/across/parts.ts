import type { Glossary } from '../../glossary/glossary';
import { latestFiling, type Company } from '../../library/company';
import type { Library } from '../../library/library';
import type { Task } from '../../task';
import { findCompanies, type Mention } from './mentions';
import { unknownNames } from './strangers';

/** Each company's report has to be loaded, which takes too long in a larger library. */
const MOST_COMPANIES = 8;

function mentions(text: string, name: string): boolean {
  return new RegExp(String.raw`\b${name.replaceAll('.', '\\.')}\b`, 'i').test(text);
}

/**
 * The parts of other companies that a question names without their owners, as "AWS vs Google Cloud" does Amazon's. Such
 * a name is a row in one company's report, and is nowhere in those of the companies that are named.
 */
export async function partsIn(question: string, library: Library, glossary: Glossary, task: Task): Promise<Mention[]> {
  const { companies } = library;
  const found = findCompanies(question, companies, glossary);
  const named = new Set(found.map(({ company }) => company));
  const names = unknownNames(question, found, glossary).filter(({ inside }) => inside.length === 0);
  if (names.length === 0 || named.size === 0 || named.size === companies.length || companies.length > MOST_COMPANIES)
    return [];
  const owners = names.map((): Company[] => []);
  for (const company of companies) {
    const { text, tables } = await library.load(latestFiling(company, 'annual').id, task);
    const isRow = (name: string): boolean => tables.some(({ rows }) => rows.some(({ label }) => label === name));
    for (const [at, { name }] of names.entries())
      if (named.has(company) ? mentions(text, name) : isRow(name)) owners[at]!.push(company);
  }
  return names.flatMap(({ start, end }, at) => {
    const [company, ...others] = owners[at]!;
    return company && others.length === 0 && !named.has(company)
      ? { start, end, company, staysIn: true, isPartial: false }
      : [];
  });
}
