import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Range } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import type { Filing, Format } from '../../filing/filing';
import { allFigures, currentPlace } from '../answers/citations';
import type { ServerContext } from '../context';
import { savedVersion } from '../filings/filings';
import type { View } from '../filings/view';
import type { Citation } from '../protocol';
import { describeFigure } from '../reader/hover';
import { CiteRange, DescribeFigure, MarkOriginal, ReadOriginal, type Original } from './protocol';
import { markOf, originalOf } from './published';

const PUBLISHED: Format[] = ['html', 'submission', 'pdf'];

function citationAt(view: View, { start, end }: Range): Citation | undefined {
  const { filing, document, inPlace } = view;
  const selected = { start: document.offsetAt(start), end: document.offsetAt(end) };
  const figure = view.at(allFigures(filing), start);
  if (figure && selected.end <= view.spanOf(figure)!.end) return figure;
  if (!inPlace && selected.start < selected.end) return { filing: filing.id, span: selected };
  const next = inPlace
    ? filing.facts.find(({ sourceSpan }) => sourceSpan && sourceSpan.end >= selected.start)
    : undefined;
  const fact = next ?? view.at(filing.facts, start);
  if (fact || inPlace) return fact && { filing: filing.id, span: fact.span };
  // A heading, or the first words after a blank line.
  const from = document.offsetAt({ line: start.line, character: 0 });
  const line = /\S.*/.exec(filing.text.slice(from));
  return line
    ? { filing: filing.id, span: { start: from + line.index, end: from + line.index + line[0].length } }
    : undefined;
}

/** The reading counts as well as the file, since a text that is open in an editor is read with its unsaved edits. */
async function versionOf(uri: string, { text }: Filing): Promise<string> {
  return `${await savedVersion(URI.parse(uri).fsPath)} ${createHash('sha256').update(text).digest('hex')}`;
}

export function register(context: ServerContext): void {
  const { filings } = context;
  /** Tying a long filing's pages to its reading takes most of a second, so it is kept for as long as the reading is. */
  const originals = new WeakMap<Filing, Original>();

  context.handle(ReadOriginal, async ({ filing: uri }, task) => {
    const filing = await filings.get(uri, task);
    const version = await versionOf(uri, filing);
    if (originals.get(filing)?.version !== version) {
      originals.set(filing, { ...originalOf(await readFile(URI.parse(uri).fsPath), filing), version });
    }
    return originals.get(filing)!;
  });

  context.handle(MarkOriginal, async ({ filing: uri, citations }, task) => {
    const filing = await filings.get(uri, task);
    const version = await versionOf(uri, filing);
    const marks = citations.map((citation) => {
      const place = currentPlace(filing, citation);
      const table =
        place && filing.tables.findLast(({ span }) => span.start <= place.span.start && place.span.end <= span.end);
      return place ? { ...markOf(place), tableStart: table?.span.start } : null;
    });
    return { version, published: PUBLISHED.includes(filing.format), marks };
  });

  context.handle(DescribeFigure, async ({ filing: uri, version, start }, task) => {
    const filing = await filings.get(uri, task);
    const figure = allFigures(filing).find(({ span }) => span.start === start);
    return figure && version === (await versionOf(uri, filing)) ? { figure, ...describeFigure(figure) } : null;
  });

  context.handle(CiteRange, async ({ document, range }, task) => {
    const view = await filings.view(document, task, { asked: true });
    return (view && citationAt(view, range)) ?? null;
  });
}
