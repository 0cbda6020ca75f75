import assert from 'node:assert/strict';
import { it } from 'mocha';
import { unitName } from '../../src/filing/amounts/unit';
import { buildFiling } from '../../src/filing/build/build';
import type { Fact, Figure, Filing } from '../../src/filing/filing';
import { readHtml } from '../../src/filing/formats/html/readHtml';
import { periodName } from '../../src/period/name';

export const PAGE_BREAK = '<hr style="page-break-after:always">';

export function cover(yearEnd = 'December 31, 2024', form = '10-K'): string {
  const period = form === '10-Q' ? 'quarterly period' : 'fiscal year';
  return `<p>FORM ${form}</p><p>For the ${period} ended ${yearEnd}</p>
    <p>Larkfield Tools, Inc.</p><p>(Exact name of registrant as specified in its charter)</p>`;
}

export function paragraphs(...lines: string[]): string {
  return lines.map((line) => `<p>${line}</p>`).join('');
}

/** A row a string, with `|` between cells. `2>` spans two columns, `2^` two rows, and each leading `.` indents. */
export function table(...rows: string[]): string {
  const cell = (source: string): string => {
    const [, span, direction, dots = '', text = ''] = /^(?:(\d+)([>^]))?(\.*)(.*)$/.exec(source.trim()) ?? [];
    const spanning = span ? ` ${direction === '>' ? 'colspan' : 'rowspan'}="${span}"` : '';
    return `<td${spanning} style="padding-left:${dots.length * 9}pt">${text}</td>`;
  };
  return `<table>${rows.map((row) => `<tr>${row.split('|').map(cell).join('')}</tr>`).join('')}</table>`;
}

/** Reads a page, and checks that every sentence and figure is where it says it is. */
export function read(html: string): Filing {
  const filing = buildFiling(readHtml(html));
  assertPlaces(filing);
  return filing;
}

export function assertPlaces({ facts, text }: Filing): void {
  for (const { kind, text: sentence, span, figures } of facts) {
    if (kind === 'sentence') assert.equal(text.slice(span.start, span.end), sentence);
    for (const figure of figures) assert.equal(text.slice(figure.span.start, figure.span.end), figure.printed);
  }
}

export function figuresOf({ facts }: Filing): Figure[] {
  return facts.flatMap(({ figures }) => figures);
}

export function rowOf({ facts }: Filing, label: string): Fact {
  const fact = facts.find(({ row }) => row && [row.label, [...row.parents, row.label].join(' > ')].includes(label));
  assert.ok(fact, `There is no row "${label}" among: ${facts.map(({ text }) => text).join('\n')}`);
  return fact;
}

/** `value unit year`, with `/months` where the length is known. */
export function summary({ value, unit, period }: Figure): string {
  const length = period?.months === undefined ? '' : `/${period.months}`;
  return `${value} ${unitName(unit)} ${period?.fiscalYear ?? 'undated'}${length}`;
}

/** `value unit period`, and whatever else the figure is marked as. */
export function inFull({ value, unit, period, forecast, range, guessed }: Figure): string {
  const marks = [forecast && 'forecast', range, guessed && `guessed ${guessed}`];
  return [String(value), unitName(unit), period ? periodName(period) : 'undated', ...marks].filter(Boolean).join(' ');
}

/** A title, a page, and the figures expected in some of its rows. */
type Case = [string, string, Record<string, string[]>];

export function check(cases: Case[]): void {
  for (const [title, html, rows] of cases) {
    it(title, () => {
      const filing = read(html);
      for (const [label, expected] of Object.entries(rows))
        assert.deepEqual(rowOf(filing, label).figures.map(summary), expected, label);
    });
  }
}
