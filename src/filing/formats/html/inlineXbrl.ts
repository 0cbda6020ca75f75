import { findDates, isoDate } from '../../../period/dates';
import { numberOfWords } from '../../../period/numberWords';
import type { Period } from '../../../period/period';
import { applyScale, DIGITS, signedNumber } from '../../amounts/notation';
import type { Unit } from '../../amounts/unit';
import type { Document, Tag } from '../../blocks/blocks';

type Attributes = Partial<Record<string, string>>;

interface Context {
  startDate?: string;
  endDate?: string;
  dimensions: Record<string, string>;
}

const COVER_FACTS = new Set([
  'dei:EntityRegistrantName',
  'dei:EntityCentralIndexKey',
  'dei:TradingSymbol',
  'dei:DocumentType',
  'dei:DocumentPeriodEndDate',
  'dei:DocumentFiscalYearFocus',
  'dei:DocumentFiscalPeriodFocus',
]);
const FIRST_NUMBER = new RegExp(DIGITS);
const DECIMAL_COMMA = /comma-?decimal|num(?:dot|space)?comma$/;
const ISO_DATE = /^\d{4}-\d\d-\d\d/;

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

function unitOf([measure = '', divisor]: string[], scale: number): Unit {
  const name = localName(measure);
  if (/^iso4217:/i.test(measure)) {
    return { kind: divisor && /shares$/i.test(divisor) ? 'per-share' : 'money', currency: name.toUpperCase() };
  }
  if (name === 'shares') return { kind: 'shares' };
  if (scale === -2 || scale === -4) return { kind: scale === -2 ? 'percent' : 'points' };
  return { kind: 'number' };
}

/** The size of a tagged number; NaN for words that are not a small count. */
function sizeOf(text: string, format = ''): number {
  if (/zero|dash/.test(format)) return 0;
  const plain = DECIMAL_COMMA.test(format)
    ? text.replace(/[. ]/g, '').replace(',', '.')
    : text.replace(/(?<=\d) (?=\d)/g, '');
  const digits = FIRST_NUMBER.exec(plain)?.[0];
  if (digits) return signedNumber(digits, false);
  return /^(?:no|none|nil)$/i.test(text) ? 0 : numberOfWords(text);
}

/** Follows the XBRL elements of a page. Contexts may come after the numbers that use them, so tags are completed last. */
export class InlineXbrl {
  private readonly contexts = new Map<string, Context>();
  private readonly units = new Map<string, string[]>();
  private readonly numbers: { tag: Tag; attributes: Attributes }[] = [];
  private readonly cover = new Map<string, { text: string; context?: string }>();
  private context: Context = { dimensions: {} };
  private measures: string[] = [];

  /** Called as any element with a prefix opens. Where its text matters, returns what to call with that text. */
  open(name: string, attributes: Attributes): ((text: string) => void) | undefined {
    const { context, measures } = this;
    switch (localName(name)) {
      case 'context':
        this.contexts.set(attributes.id ?? '', (this.context = { dimensions: {} }));
        return undefined;
      case 'unit':
        this.units.set(attributes.id ?? '', (this.measures = []));
        return undefined;
      case 'startdate':
        return (text) => (context.startDate = ISO_DATE.exec(text)?.[0]);
      case 'enddate':
      case 'instant':
        return (text) => (context.endDate = ISO_DATE.exec(text)?.[0]);
      case 'explicitmember':
      case 'typedmember':
        return (text) => (context.dimensions[attributes.dimension ?? ''] = text);
      case 'measure':
        return (text) => measures.push(text);
      case 'nonnumeric': {
        const concept = attributes.name ?? '';
        if (!COVER_FACTS.has(concept) || this.cover.has(concept)) return undefined;
        return (text) => this.cover.set(concept, { text, context: attributes.contextref });
      }
      default:
        return undefined;
    }
  }

  /** A tag for an `ix:nonFraction`. `attach` puts it on the page and returns the text that it covers. */
  addNumber(attributes: Attributes, attach: (tag: Tag) => string): void {
    const scale = Math.trunc(Number(attributes.scale)) || 0;
    const concept = attributes.name ?? '';
    const tag: Tag = {
      start: 0,
      end: 0,
      concept,
      dimensions: {},
      value: 0,
      scale,
      unit: { kind: 'number' },
      endDate: '',
    };
    if (DECIMAL_COMMA.test(attributes.format ?? '')) tag.decimalComma = true;
    const value = applyScale(sizeOf(attach(tag), attributes.format), scale);
    tag.value = attributes.sign === '-' && value !== 0 ? -value : value;
    // Joining two lines copies their tags, so each is made as complete as it can be at once.
    this.complete(tag, attributes);
    this.numbers.push({ tag, attributes });
  }

  /** Completes every tag, and returns what the cover page's tags say. */
  finish(): Pick<Document, 'company' | 'ticker' | 'cik' | 'form' | 'period'> {
    for (const { tag, attributes } of this.numbers) this.complete(tag, attributes);
    return {
      company: this.cover.get('dei:EntityRegistrantName')?.text,
      ticker: this.cover.get('dei:TradingSymbol')?.text,
      cik: this.cover.get('dei:EntityCentralIndexKey')?.text,
      form: this.cover.get('dei:DocumentType')?.text,
      period: this.reportedPeriod(),
    };
  }

  private complete(tag: Tag, attributes: Attributes): void {
    const context = this.contexts.get(attributes.contextref ?? '');
    tag.unit = unitOf(this.units.get(attributes.unitref ?? '') ?? [], tag.scale);
    tag.dimensions = context?.dimensions ?? {};
    tag.startDate = context?.startDate;
    tag.endDate = context?.endDate ?? '';
  }

  private reportedPeriod(): Period | undefined {
    const stated = this.cover.get('dei:DocumentPeriodEndDate');
    const { year, month, day } = findDates(stated?.text ?? '')[0] ?? {};
    const end = year && month && day ? isoDate(year, month, day) : this.contexts.get(stated?.context ?? '')?.endDate;
    const fiscalYear = Number(this.cover.get('dei:DocumentFiscalYearFocus')?.text);
    if (!end || !fiscalYear) return undefined;
    const quarter = Number(/^Q([1-3])$/.exec(this.cover.get('dei:DocumentFiscalPeriodFocus')?.text ?? '')?.[1]);
    return quarter ? { fiscalYear, end, months: 3, quarter } : { fiscalYear, end, months: 12 };
  }
}
