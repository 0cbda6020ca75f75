import { isUtf8 } from 'node:buffer';
import { open } from 'node:fs/promises';
import type { Answer } from '../engine/answer';
import type { Filing } from '../filing/filing';
import { Refusal } from '../refusal';
import { addition } from '../worksheet/format/write';
import { pathInWorksheet, refuseUnlessWorksheetSized } from './openWorksheet';

/** Adds an answer to the end of a worksheet, which is created if need be. What is already there is never rewritten. */
export async function saveAnswer(sheetPath: string, filingPath: string, filing: Filing, answer: Answer): Promise<void> {
  const file = await open(sheetPath, 'a+');
  try {
    refuseUnlessWorksheetSized(sheetPath, await file.stat());
    const existing = await file.readFile();
    if (!isUtf8(existing)) throw new Refusal(`${sheetPath} is not UTF-8 text, so nothing can be added to it.`);
    const text = addition(existing.toString(), pathInWorksheet(sheetPath, filingPath), filing, answer);
    await file.appendFile(text).catch(async (error: unknown) => {
      // A full disk must not leave half an entry.
      await file.truncate(existing.length);
      throw error;
    });
  } finally {
    await file.close();
  }
}
