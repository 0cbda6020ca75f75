import type { Answer } from '../engine/answer';
import type { Filing } from '../filing/filing';
import { filed } from '../worksheet/filed';
import { saveResults } from './saveResults';

/** Adds one answer from one filing to the end of a worksheet. */
export function saveAnswer(sheet: string, filingPath: string, filing: Filing, answer: Answer): Promise<void> {
  return saveResults(sheet, [filed(answer, filingPath)], () => Promise.resolve(filing));
}
