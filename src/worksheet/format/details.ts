import type { Status } from '../../engine/answer';
import type { Choosing, Entry, Heading, SheetTable } from '../worksheet';
import { readQuoted } from './quoting';
import { readShow, SHOW_WORDS } from './show';

export const STATUSES: readonly Status[] = ['answered', 'unsure', 'not-found'];
export const CHARTS = ['lines', 'bars', 'waterfall'] as const;

const FORMULA = /^(.*?) = (.*)$/s;
const CHOOSING = /^(highest|lowest) +(".*")$/s;

/** What each `key:` line sets on the question or table above it. A reader gives the reason when the value will not do. */
type Details<Owner> = Record<string, (value: string, owner: Owner) => Partial<Owner> | string>;

const COMMON: Details<Heading> = {
  note: (value, { notes }) => ({ notes: [...notes, value] }),
  status(value) {
    const status = STATUSES.find((each) => each === value);
    return status ? { status } : `Expected one of ${STATUSES.join(', ')}.`;
  },
  confidence(value) {
    const confidence = Number(value);
    return confidence >= 0 && confidence <= 1 ? { confidence } : 'Expected a number from 0 to 1.';
  },
};

export const ENTRY_DETAILS: Details<Entry> = {
  ...COMMON,
  show(value) {
    const presentation = readShow(value);
    return presentation ? { presentation } : `Expected ${[...SHOW_WORDS.keys()].join(', ')} or "2 decimals".`;
  },
  formula(value) {
    const [, name, expression] = FORMULA.exec(value) ?? [];
    return name && expression ? { formula: { name, expression } } : 'Expected a name, " = " and the formula.';
  },
};

export const TABLE_DETAILS: Details<SheetTable> = {
  ...COMMON,
  chart(value) {
    const chart = CHARTS.find((each) => each === value);
    return chart ? { chart } : `Expected one of ${CHARTS.join(', ')}.`;
  },
  choose(value) {
    const [, end, column] = CHOOSING.exec(value) ?? [];
    if (!column) return 'Expected "highest" or "lowest", and the title of a column in quotes.';
    return { choose: { end: end as Choosing['end'], column: readQuoted(column) } };
  },
};
