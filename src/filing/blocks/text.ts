import { shiftSpan, type Span } from '../../text/span';
import { applyScale } from '../amounts/notation';
import type { Block, Tag, Text } from './blocks';

function shifted<T extends Span>(spans: T[], by: number): T[] {
  return spans.map((span) => ({ ...span, ...shiftSpan(span, by) }));
}

export function textsOf(block: Block): Text[] {
  if (block.kind === 'grid') return block.rows.flat();
  return block.kind === 'paragraph' ? [block] : [];
}

/** Some filing agents set every hyphen as a non-breaking one, even in "10-K". */
export function withPlainHyphens(text: string): string {
  return text.replace(/[\u2010\u2011]/g, '-');
}

/** East Asian fonts have wide forms of digits and signs, and a triangle for a minus. */
export function withNarrowForms(text: string): string {
  return text.replace(/[\uff01-\uff5e\uffe5]/g, (wide) => wide.normalize('NFKC')).replace(/△(?= ?\d)/g, '−');
}

/** Runs texts together, keeping their tags, footnote marks and places in the file. */
export function joinTexts(parts: Text[], separator = ' '): Text {
  const joined: Text = { text: '' };
  for (const { text, tags, superscripts, anchors } of parts) {
    if (text === '') continue;
    if (joined.text !== '') joined.text += separator;
    const offset = joined.text.length;
    joined.text += text;
    for (const tag of shifted(tags ?? [], offset)) (joined.tags ??= []).push(tag);
    for (const mark of shifted(superscripts ?? [], offset)) (joined.superscripts ??= []).push(mark);
    for (const { at, source } of anchors ?? []) (joined.anchors ??= []).push({ at: at + offset, source });
  }
  if (parts.every((part) => part.bold ?? part.text === '')) joined.bold = true;
  return joined;
}

/** A part of a text, with the tags, footnote marks and places in the file that fall within it. */
export function sliceText(whole: Text, start: number, end = whole.text.length): Text {
  const within = <T extends Span>(spans?: T[]): T[] | undefined =>
    spans &&
    shifted(
      spans.filter((span) => span.start >= start && span.end <= end),
      -start,
    );
  const anchors = whole.anchors?.map(({ at, source }) => ({ at: at - start, source }));
  return {
    text: whole.text.slice(start, end),
    tags: within(whole.tags),
    superscripts: within(whole.superscripts),
    anchors,
  };
}

/** Where a span of a text lies in the file, for formats that are read in place. */
export function sourceSpanOf({ anchors }: Text, { start, end }: Span): Span | undefined {
  if (!anchors?.length) return undefined;
  const sourceOf = (offset: number): number => {
    let low = 0;
    let high = anchors.length - 1;
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((anchors[middle]?.at ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    const { at = 0, source = 0 } = anchors[low] ?? {};
    return source + offset - at;
  };
  return { start: sourceOf(start), end: sourceOf(Math.max(start, end - 1)) + 1 };
}

/** The text with its superscripts blanked out, so that every offset still holds. */
export function withoutSuperscripts({ text, superscripts }: Text): string {
  if (!superscripts?.length) return text;
  let result = '';
  for (const { start, end } of superscripts) {
    if (start >= result.length) result += text.slice(result.length, start) + ' '.repeat(end - start);
  }
  return result + text.slice(result.length);
}

/** The numbers that are written as words and tagged, as in "four segments" and "no borrowings". */
export function taggedWords({ text, tags = [] }: Text): (Tag & { number: number })[] {
  return tags
    .filter(
      ({ start, end, value, endDate }) =>
        endDate !== '' && Number.isFinite(value) && /^[a-z][a-z -]*$/i.test(text.slice(start, end)),
    )
    .filter((tag, at, all) => all.findIndex(({ start }) => start === tag.start) === at)
    .map((tag) => ({ ...tag, number: applyScale(Math.abs(tag.value), -tag.scale) }));
}

/** Swaps points and commas, and so turns "4.812,6" into the English "4,812.6" without moving any offset. */
export function withDecimalPoint(digits: string): string {
  return digits.replace(/[.,]/g, (mark) => (mark === ',' ? '.' : ','));
}

/** The text that numbers are read from: no footnote marks, and English digits where a tag says that they are not. */
export function legible(content: Text): string {
  let text = withoutSuperscripts(content);
  for (const { start, end, decimalComma } of content.tags ?? []) {
    if (decimalComma)
      text =
        text.slice(0, start) +
        withDecimalPoint(content.text.slice(start, end)).replace(/(?<=\d) (?=\d)/g, ',') +
        text.slice(end);
  }
  return text;
}

const TRAILING_MARKS =
  /(?: ?(?:\( ?(?:\d{1,2}|(?!(?<=(?:share|eps|basic|diluted) \()p)[a-z])(?: ?, ?(?:\d{1,2}|[a-z])){0,4} ?\)|\[\d{1,2}\]|[*†‡]{1,3}),?){1,5}(?= ?:?$)/i;
const GLUED_MARK = /(?<=[a-z]{4}|\))\d(?:,\d)?(?=:?$)/;
const NOTE_REFERENCE = / ?\( ?(?:see )?notes? \d[^()]{0,24}\)/gi;
/** Labels are repeated in every figure under them, so one that is really a page of prose is cut short. */
const LONGEST_LABEL = 500;
const LEADER = /(?: ?\.){3,}|[-_=]{4,}/g;

/** A label or header as it is said aloud: no footnote marks, note references, dot leaders or closing colon. */
export function plainLabel(text: Text): string {
  const spaced = withoutSuperscripts(text).slice(0, LONGEST_LABEL).replace(LEADER, ' ').replace(/ {2,}/g, ' ').trim();
  const plain = spaced.replace(NOTE_REFERENCE, '').replace(TRAILING_MARKS, '').replace(GLUED_MARK, '');
  return plain.replace(/ ?:$| [–—-]+$/, '').trim();
}
