import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { Parser } from 'htmlparser2';
import { extractText } from 'unpdf';

const BLOCKS = new Set(['p', 'div', 'br', 'li']);

/** A paragraph or a table row to a line. Hidden inline XBRL is left out, since nobody sees it printed. */
function stripTags(html: string): string {
  const pieces: string[] = [];
  let [hidden, inRow] = [false, false];
  const atTag = (name: string, opens: boolean): void => {
    if (name === 'ix:header') hidden = opens;
    if (name === 'tr') inRow = opens;
    if (name === 'tr') pieces.push('\n');
    if (name === 'td' || BLOCKS.has(name)) pieces.push(inRow ? ' ' : '\n');
  };
  new Parser({
    onopentagname: (name) => atTag(name, true),
    onclosetag: (name) => atTag(name, false),
    ontext: (text) => hidden || pieces.push(text.replace(/\s+/g, ' ')),
  }).end(html);
  return pieces.join('');
}

/** The words of an HTML or PDF filing, got without Tickmark's readers, so that their mistakes cannot reach a label. */
export async function plainText(path: string): Promise<string> {
  const stored = await readFile(path);
  const bytes = path.endsWith('.gz') ? gunzipSync(stored) : stored;
  if (!/\.pdf(\.gz)?$/.test(path)) return stripTags(bytes.toString());
  return (await extractText(new Uint8Array(bytes))).text.join('\n');
}
