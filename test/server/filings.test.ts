import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { TextDocuments, type Connection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { Refusal } from '../../src/refusal';
import { Filings, SPARE_FILINGS } from '../../src/server/filings/filings';
import { readerUri } from '../../src/server/filings/readerUri';
import { useFolder } from '../cli/tickmark';
import { STATEMENT } from './views';

/** Real document tracking, over a connection whose notifications the test sends by hand. */
function setUp(): { filings: Filings; notify: (event: string, params: object) => void } {
  const handlers = new Map<string | symbol, (params: object) => void>();
  const listen = (_: object, event: string | symbol) => (handler: (params: object) => void) =>
    handlers.set(event, handler);
  const documents = new TextDocuments(TextDocument);
  documents.listen(new Proxy({}, { get: listen }) as Connection);
  const notify = (event: string, params: object): void => handlers.get(`onDid${event}TextDocument`)?.(params);
  return { filings: new Filings(documents, 100), notify };
}

describe("The server's filings", () => {
  const pathOf = useFolder();
  const save = async (name: string, text = STATEMENT): Promise<string> => {
    await writeFile(pathOf(name), text);
    return URI.file(pathOf(name)).toString();
  };

  it('are read once for each version', async () => {
    const { filings } = setUp();
    const uri = await save('a.md');
    const [first, second] = await Promise.all([filings.get(uri), filings.get(uri)]);
    assert.equal(first, second);
    await save('a.md', STATEMENT.replace('780', '7,800'));
    assert.match((await filings.get(uri)).text, /7,800/);
  });

  it('include unsaved edits, and drop them when the editor closes', async () => {
    const { filings, notify } = setUp();
    const uri = await save('b.md');
    notify('Open', { textDocument: { uri, languageId: 'markdown', version: 1, text: STATEMENT } });
    notify('Change', {
      textDocument: { uri, version: 2 },
      contentChanges: [{ text: STATEMENT.replace('780', '999') }],
    });
    assert.match((await filings.get(uri)).text, /999/);
    notify('Close', { textDocument: { uri } });
    assert.match((await filings.get(uri)).text, /780/);
  });

  it('are kept while the reader is open, and forgotten when it closes', async () => {
    const { filings, notify } = setUp();
    const uri = await save('c.md');
    const textDocument = { uri: readerUri(uri), languageId: 'tickmark-filing', version: 1, text: '' };
    notify('Open', { textDocument });
    const filing = await filings.get(uri);
    for (const name of 'ABCDEFGHIJKLMNOPQ'.slice(0, SPARE_FILINGS + 1))
      await filings.get(await save(`other ${name}.md`));
    assert.equal(await filings.get(uri), filing);
    notify('Close', { textDocument });
    assert.notEqual(await filings.get(uri), filing);
  });

  it('do not pile up without an editor', async () => {
    const { filings } = setUp();
    const uri = await save('i.md');
    const filing = await filings.get(uri);
    for (const name of 'jklmnopqrstuvwxyz'.slice(0, SPARE_FILINGS + 1)) await filings.get(await save(`${name}.md`));
    assert.notEqual(await filings.get(uri), filing);
  });

  it('refuse a file that is missing', async () => {
    await assert.rejects(setUp().filings.get(URI.file(pathOf('missing.htm')).toString()), Refusal);
  });
});
