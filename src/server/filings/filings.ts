import { stat } from 'node:fs/promises';
import type { TextDocuments } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI, Utils } from 'vscode-uri';
import { openFiling } from '../../files/openFiling';
import type { Filing } from '../../filing/filing';
import { readFilingText } from '../../filing/read';
import { Refusal } from '../../refusal';
import type { Task } from '../../task';
import { SharedWork } from '../sharedWork';
import { looksLikeFiling, readsInPlace } from './inPlace';
import { filingUri, isReaderUri, READER_LANGUAGE, readerUri } from './readerUri';
import { View } from './view';
import { wrapProse } from './wrapProse';

/** How many filings stay in memory with no editor open on them, for answers that span filings and for the chat tool. */
export const SPARE_FILINGS = 8;

interface Reading {
  version: string;
  work: SharedWork<Filing>;
}

/** Reads each filing once for each version, and forgets it when its last editor closes. */
export class Filings {
  /** By URI, least recently used first. */
  private readonly readings = new Map<string, Reading>();
  /** The filings that each open worksheet names. */
  private readonly held = new Map<string, string[]>();
  private readonly readers = new WeakMap<Filing, View>();

  constructor(
    private readonly documents: TextDocuments<TextDocument>,
    private readonly lineWidth: number,
  ) {
    documents.onDidClose(({ document }) => {
      const released = [filingUri(document.uri), ...(this.held.get(document.uri) ?? [])];
      this.held.delete(document.uri);
      for (const uri of released) if (!this.isOpen(uri)) this.readings.delete(uri);
    });
  }

  /** Keeps filings in memory for as long as a document is open, in place of those that it held before. */
  hold(documentUri: string, filings: string[]): void {
    if (this.documents.get(documentUri)) this.held.set(documentUri, filings);
  }

  /** The filing at a URI, with unsaved edits where it is open in place. */
  async get(uri: string, task: Task = {}): Promise<Filing> {
    const document = this.inPlace(uri);
    const version = document ? `edit ${document.version}` : await savedVersion(pathOf(uri));
    task.signal?.throwIfAborted();
    let reading = this.readings.get(uri);
    if (reading?.version !== version || reading.work.abandoned) {
      reading = { version, work: new SharedWork((shared) => read(uri, document, shared)) };
    }
    this.readings.delete(uri);
    this.readings.set(uri, reading);
    const spare = [...this.readings.keys()].filter((other) => !this.isOpen(other));
    for (const other of spare.slice(0, -SPARE_FILINGS)) this.readings.delete(other);
    return reading.work.join(task);
  }

  /** The reader's view of a filing, whether or not it is open. */
  async reader(uri: string, task?: Task): Promise<View> {
    const filing = await this.get(uri, task);
    const view =
      this.readers.get(filing) ??
      new View(filing, TextDocument.create(readerUri(uri), READER_LANGUAGE, 0, wrapProse(filing, this.lineWidth)));
    this.readers.set(filing, view);
    return view;
  }

  /** What a document shows, or undefined when it is not a filing. A text becomes one once it is asked about. */
  async view(documentUri: string, task?: Task, { asked = false } = {}): Promise<View | undefined> {
    if (isReaderUri(documentUri)) return this.reader(filingUri(documentUri), task);
    const document = this.inPlace(documentUri);
    if (!document || !(asked || this.readings.has(documentUri) || looksLikeFiling(document.getText())))
      return undefined;
    return new View(await this.get(documentUri, task), document);
  }

  private inPlace(uri: string): TextDocument | undefined {
    const document = this.documents.get(uri);
    return document && readsInPlace(uri, document.languageId) ? document : undefined;
  }

  private isOpen(uri: string): boolean {
    return [...this.documents.keys().map(filingUri), ...[...this.held.values()].flat()].includes(uri);
  }
}

function pathOf(uri: string): string {
  const location = URI.parse(uri);
  if (location.scheme === 'file') return location.fsPath;
  throw new Refusal(`${Utils.basename(location)} is neither open nor a saved file.`);
}

/** Text that differs whenever the file does. */
export async function savedVersion(path: string): Promise<string> {
  const { ctimeMs, size } = await stat(path).catch((error: NodeJS.ErrnoException) => {
    throw new Refusal(error.code === 'ENOENT' ? `${path} has been moved or deleted.` : error.message);
  });
  return `saved ${ctimeMs} ${size}`;
}

async function read(uri: string, document: TextDocument | undefined, task: Task): Promise<Filing> {
  const location = URI.parse(uri);
  if (!document) return await openFiling(location.fsPath, task);
  const name = Utils.basename(location);
  const unnamedMarkdown = location.scheme === 'untitled' && document.languageId === 'markdown';
  return readFilingText(document.getText(), unnamedMarkdown ? `${name}.md` : name);
}
