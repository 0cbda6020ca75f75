import { extname, relative } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { writeWorkbook, type Tab } from '../excel/workbook';
import { Refusal } from '../refusal';

/**
 * A write that fails leaves the old file whole.
 * @param filings The paths of the filings behind it, one of which may itself be a workbook.
 */
export async function saveWorkbook(path: string, tabs: Tab[], filings: string[]): Promise<void> {
  // This also keeps a slip of the hand from replacing the worksheet.
  if (extname(path).toLowerCase() !== '.xlsx') throw new Refusal(`${path} must end in .xlsx.`);
  if (filings.some((filing) => relative(filing, path) === '')) throw new Refusal(`${path} is the filing itself.`);
  const workbook = await writeWorkbook(tabs);
  await writeFileAtomic(path, workbook).catch((error: NodeJS.ErrnoException) => {
    // The system's message would name the temporary file.
    throw new Refusal(`Could not write ${path}: ${error.message.replace(/^\w+: |, \w+ '.*$/gs, '')}.`);
  });
}
