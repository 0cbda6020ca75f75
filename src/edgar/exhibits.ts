import { DomUtils, parseDocument } from 'htmlparser2';
import { z } from 'zod';
import type { Site } from './site';
import type { Filer, Submission } from './submissions';

interface Exhibit {
  type: string;
  name: string;
}

const DIRECTORY = z.object({ directory: z.object({ item: z.array(z.object({ name: z.string() })) }) });
const READABLE = /\.(?:html?|txt|pdf)$/i;

export function folderOf({ cik }: Filer, { accession }: Submission): string {
  return `Archives/edgar/data/${cik}/${encodeURIComponent(accession.replaceAll('-', ''))}`;
}

/** The index page has a row for each document, with a link to it and a cell for its type. */
function fromIndex(page: string): Exhibit[] {
  return DomUtils.getElementsByTagName('tr', parseDocument(page)).flatMap((row) => {
    const cells = DomUtils.getElementsByTagName('td', row).map((cell) => DomUtils.textContent(cell).trim());
    const name = DomUtils.getElementsByTagName('a', row)[0]?.attribs.href?.split('/').at(-1);
    return name ? { name, type: cells.findLast((text) => /^EX-[\d.]+$/.test(text)) ?? '' } : [];
  });
}

function fromHeaders(page: string): Exhibit[] {
  const documents = page
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .matchAll(/<TYPE>([^\s<]+)[^]*?<FILENAME>([^\s<]+)/g);
  return Array.from(documents, ([, type = '', name = '']) => ({ type, name }));
}

/** The list of names gives no types, but filers nearly always put the exhibit's number in its name. */
function fromName({ name }: { name: string }): Exhibit {
  const number = /ex(?:hibit|h|x|v)?[-_.]?(13|99)/i.exec(name)?.[1];
  return { name, type: number ? `EX-${number}` : '' };
}

/** A filing's documents, from whichever of its three indexes the site has. Undefined when it has none. */
async function documentsOf(site: Site, filer: Filer, submission: Submission): Promise<Exhibit[] | undefined> {
  const folder = folderOf(filer, submission);
  for (const [ending, read] of [
    ['index', fromIndex],
    ['index-headers', fromHeaders],
  ] as const) {
    const page = await site.file('www', `${folder}/${encodeURIComponent(submission.accession)}-${ending}.html`);
    const documents = page ? read(page.toString()) : [];
    if (documents.length > 0) return documents;
  }
  return (await site.json('www', `${folder}/index.json`, DIRECTORY))?.directory.item.map(fromName);
}

/** The name of a filing's first exhibit of a number. Null when it has none, and undefined when it has no index. */
export async function exhibitOf(
  site: Site,
  filer: Filer,
  submission: Submission,
  number: 13 | 99,
): Promise<string | null | undefined> {
  const documents = await documentsOf(site, filer, submission);
  const exhibits = documents?.filter(({ type, name }) => type.split('.')[0] === `EX-${number}` && READABLE.test(name));
  return exhibits && (exhibits.sort((a, b) => a.type.localeCompare(b.type, 'en', { numeric: true }))[0]?.name ?? null);
}
