import type { Figure, Table } from '../filing/filing';
import type { Basis } from './meaning';

export const RESTATED =
  /\(?\b(?:as )?(?:restated|revised|recast|currently reported|corrected|(?<=^as |\d as )amended|after restatement)\b\)?/i;
export const NON_GAAP =
  /\(?\b(?:non[- ‑]?(?:gaap|ifrs)|adjusted(?! (?:cost|basis|weighted|for the))|organic|underlying|pro[- ]?forma|constant[- ]currency|core(?= (?:operating|earnings|eps|net|income|loss|diluted)))\b\)?/i;
/** A release may print these at the foot of its income statement. */
const ADJUSTED_RESULT = /^(?:adjusted|non[- ‑]?gaap) (?:\w+ ){0,2}(?:earnings|income|eps|ebitda|results|measures)\b/i;
const PREVIOUSLY = /\b(?:previously|originally) (?:reported|stated|presented|filed)\b|\bbefore restatement\b/i;
const CORRECTION = /\b(?:adjustments?|corrections?|effect of)\b/i;
const AS_REPORTED = /\bas (?:reported|filed)\b|(?:^|\d )(?:reported|original)(?: |$)/i;
const AS_ADJUSTED = /\bas adjusted\b/i;
const EFFECT_OF_CHANGE =
  /\b(?:effect|impact) of (?:the )?(?:accounting )?(?:change|revision|restatement|correction|reclassification)s?$|\b(?:restatement|correction|retrospective)s?(?: adjustments?)?$/i;
const PLAINLY_GAAP = /(?<!non[- ‑]?)\bgaap\b/i;
const RECONCILES = /reconcil|\bto\b|adjustments/i;
const PARENT_ONLY =
  /\b(?:stand-?alone|non-?consolidated) (?:statement|balance|financial)|^(?:company|separate) (?:statements? of|balance sheet|income statement)|\bparent[- ](?:company[- ])?only\b|\bparent company\b.{0,30}\b(?:statements?|balance sheets?|information)\b|financial information of (?:the )?(?:registrant|parent)/i;
const PARENT_COLUMN = /^(?:the )?(?:parent(?: company| entity)?|company|bank|stand-?alone|separate|individual)\b/i;
const GROUP_COLUMN = /^(?:the )?(?:consolidated|group)\b/i;
const TAGGED: [RegExp, Basis][] = [
  [/:(?:Scenario)?Previously(?:Reported|Stated)Member$/, 'previously-reported'],
  [/:Scenario(?:Forecast|Plan)Member$/, 'forecast'],
  [/:ProFormaMember$/, 'non-gaap'],
];

/** A deal that has yet to close is tagged as a forecast, but its price is agreed. */
const AGREED_PRICE = /:(?:BusinessCombination|BusinessAcquisition|AssetAcquisition|PaymentsToAcquireBusinesses)/;

function taggedBasis({ xbrl }: Figure): Basis | undefined {
  const members = Object.values(xbrl?.dimensions ?? {});
  const basis = TAGGED.find(([pattern]) => members.some((member) => pattern.test(member)))?.[1];
  return basis === 'forecast' && AGREED_PRICE.test(xbrl!.concept) ? undefined : basis;
}

/** "As reported" beside "as restated" is the old figure, and beside "as adjusted" it is mostly the only real one. */
function restatement(text: string, table?: Table): Basis | undefined {
  const beside = (pattern: RegExp): boolean => table?.headers.some((header) => pattern.test(header)) ?? false;
  const isRecast = (): boolean => beside(AS_ADJUSTED) && beside(EFFECT_OF_CHANGE);
  if (PREVIOUSLY.test(text) || (AS_REPORTED.test(text) && (beside(RESTATED) || isRecast())))
    return 'previously-reported';
  return RESTATED.test(text) || (AS_ADJUSTED.test(text) && (table?.statement ?? (beside(PREVIOUSLY) || isRecast())))
    ? 'restated'
    : undefined;
}

function isNonGaap({ label, header, parents }: Figure): boolean {
  if (NON_GAAP.test(label) || NON_GAAP.test(header)) return true;
  const parent = parents.at(-1) ?? '';
  return (
    NON_GAAP.test(parent) &&
    !RECONCILES.test(parent) &&
    !PLAINLY_GAAP.test(`${label} ${parent}`) &&
    /^(?:basic|diluted|total|)$/i.test(label)
  );
}

export function basisOf(figure: Figure, table?: Table): Basis {
  if (figure.forecast) return 'forecast';
  const stated =
    taggedBasis(figure) ??
    restatement(`${figure.header} ${figure.parents.join(' ')} ${table ? figure.label : ''}`, table);
  const isAdjusted = table?.statement
    ? [figure.label, ...figure.parents].some((name) => ADJUSTED_RESULT.test(name))
    : isNonGaap(figure);
  return stated ?? (isAdjusted ? 'non-gaap' : 'reported');
}

/** Whether a figure is the step from an amount as previously reported to the same as restated, and so is neither. */
export function isCorrection({ header }: Figure, table?: Table): boolean {
  return (
    CORRECTION.test(header) && !RESTATED.test(header) && (table?.headers.some((each) => PREVIOUSLY.test(each)) ?? false)
  );
}

/** Whether a basis gives the figure that is meant when nothing more is said. */
export function isCurrent(basis: Basis): boolean {
  return basis === 'reported' || basis === 'restated';
}

/** The title or header that confines a figure to the parent company, without its subsidiaries. */
export function parentOnlyTitle({ caption, section, headers }: Table, { header }: Figure): string | undefined {
  const [column] = PARENT_COLUMN.exec(header) ?? [];
  if (column && !GROUP_COLUMN.test(header) && headers.some((each) => GROUP_COLUMN.test(each))) return column;
  return [caption, ...section.slice(-2)].find((title) => title.length < 120 && PARENT_ONLY.test(title));
}
