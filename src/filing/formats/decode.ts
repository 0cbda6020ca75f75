import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Refusal } from '../../refusal';

/** What filings and spreadsheets are saved in. Left to choose from every code page, a detector misreads short files. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

const DECODER_NAMES: Partial<Record<string, string>> = { ascii: 'utf-8', 'utf-8-sig': 'utf-8' };

export function decode(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    emptyInputEncoding: 'utf-8',
    maxBytes: bytes.length || 1,
    compatNames: false,
  });
  if (encoding === null) throw new Refusal('The file is binary, not text.');
  return iconv.decode(bytes, DECODER_NAMES[encoding] ?? encoding);
}
