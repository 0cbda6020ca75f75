import type { Role } from '../../../financials/meaning';
import { undated } from '../../../financials/undated';

export const NO_BUSINESS =
  /\b(?:eliminat\w+|inter-?segment|inter-?company|unallocated|reconcil\w+|hedging|consolidating)|^(?:less|(?:valuation )?allowances?|(?:total )?accumulated (?:dep|amort)\w+|unamortized)\b|^corp\.|\bcorporate\b(?! (?:debt|notes|bonds|securities|obligations|(?:and|& )?\s*(?:investment )?bank))/i;
export const TOTAL = /^(?:sub)?total\b(?! international$)|^(?:consolidated|worldwide|ww)\b|\btotal$/i;

export function roleOf(name: string): Role {
  return TOTAL.test(name) ? 'total' : NO_BUSINESS.test(name) ? 'corporate' : 'member';
}

/** Without the words that all of them open or close with, as "Net sales Europe" and "Net sales Asia" do. */
export function ownNames(headers: string[]): string[] {
  const names = headers.map((header) => undated(header).split(' '));
  const allShare = (at: number): boolean =>
    names.every((words) => words.length > 1 && words.at(at) === names[0]!.at(at));
  while (allShare(0)) for (const words of names) words.shift();
  while (allShare(-1)) for (const words of names) words.pop();
  return names.map((words) => words.join(' '));
}
