import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { Refusal } from '../../../refusal';
import { refuseAbove } from '../../limits';

/** The parts that hold cells and their formats. Charts, comments and tables hold no figure of their own. */
const NEEDED =
  /^xl\/(?:workbook\.xml|_rels\/workbook\.xml\.rels|styles\.xml|sharedStrings\.xml|worksheets\/[^/]+\.xml)$/i;
const PREFIX =
  /xmlns:(\w+)="http:\/\/(?:schemas\.openxmlformats\.org\/spreadsheetml\/2006|purl\.oclc\.org\/ooxml\/spreadsheetml)\/main"/;

/** What a sheet says of the parts that are left out. */
export const IGNORED_NODES = [
  'drawing',
  'picture',
  'tableParts',
  'hyperlinks',
  'conditionalFormatting',
  'dataValidations',
  'extLst',
];

/** Reads the archive's index alone, so that nothing is unpacked before its size is known. */
function checkArchive(bytes: Uint8Array): void {
  const names: string[] = [];
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      names.push(name);
      size += originalSize;
      return false;
    },
  });
  if (names.includes('word/document.xml'))
    throw new Refusal('The file is a Word document. Save it as PDF or as a web page.');
  if (!names.includes('xl/workbook.xml'))
    throw new Refusal('The file is a zip archive. Unpack it and open the filing inside.');
  refuseAbove('unpacked', size);
}

function withoutPrefix(part: Uint8Array): Uint8Array {
  const prefix = PREFIX.exec(strFromU8(part.subarray(0, 2000)))?.[1];
  return prefix ? strToU8(strFromU8(part).replace(new RegExp(`(</?)${prefix}:`, 'g'), '$1')) : part;
}

/** The workbook with only its cells, written as Excel writes them. The library that reads it knows no other writer's ways. */
export function cellsOnly(bytes: Uint8Array): Uint8Array {
  checkArchive(bytes);
  const parts = Object.entries(unzipSync(bytes, { filter: ({ name }) => NEEDED.test(name) }));
  return zipSync(Object.fromEntries(parts.map(([name, part]) => [name, withoutPrefix(part)])), { level: 0 });
}
