import { access, constants, realpath, stat, writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { writeWorkbook, type Tab } from '../excel/workbook';
import { Refusal } from '../refusal';
import { refuseIfReadOnly, writeFailure } from './writing';

const isWorkbook = (path: string): boolean => extname(path).toLowerCase() === '.xlsx';

/** Two paths can meet through a link, or differ only in case. */
async function identityOf(path: string): Promise<string | undefined> {
  const entry = await stat(path, { bigint: true }).catch(() => undefined);
  return entry && `${entry.dev} ${entry.ino}`;
}

async function refuseToReplace(path: string, inputs: string[]): Promise<void> {
  const identity = await identityOf(path);
  if (identity === undefined) return;
  for (const input of new Set(inputs)) {
    if ((await identityOf(input)) === identity)
      throw new Refusal(`${path} is ${input}, which this export is made from.`);
  }
  const target = await realpath(path);
  if (!isWorkbook(target)) throw new Refusal(`${path} is a link to ${target}, which is no workbook.`);
  refuseIfReadOnly(path, await stat(path));
  // Replacing a file takes only the right to write to its folder.
  await access(path, constants.W_OK);
}

/**
 * A write that fails leaves the old file whole.
 * @param inputs The paths of the files behind it, one of which may itself be a workbook.
 */
export async function saveWorkbook(path: string, tabs: Tab[], inputs: string[]): Promise<void> {
  // This also keeps a slip of the hand from replacing the worksheet.
  if (!isWorkbook(path)) throw new Refusal(`${path} must end in .xlsx.`);
  try {
    await refuseToReplace(path, inputs);
    const workbook = await writeWorkbook(tabs);
    // The library's own write stops short on a full disk without saying so, and would put that in the old file's place.
    const tmpfileCreated = (temporary: string): unknown => writeFile(temporary, workbook);
    await writeFileAtomic(path, '', { tmpfileCreated });
  } catch (error) {
    throw writeFailure(path, error);
  }
}
