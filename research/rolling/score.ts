import type { Status } from '../../src/engine/answer';
import type { Figure } from '../../src/filing/filing';
import type { Glossary } from '../../src/glossary/glossary';
import { entriesOf } from '../../src/worksheet/format/parse';
import { inputText } from '../../src/worksheet/format/writeSteps';
import { rollForward } from '../../src/worksheet/rollForward';
import { figuresIn, truths, type Readings } from './pairs';

/** One row, saved to a worksheet and rolled on to the next filing. */
export interface Roll {
  line: string;
  status: Status;
  /** Null when the next filing has no figure with its tag. */
  right: boolean | null;
  got: string;
  expected: string[];
  notes: string[];
}

/** The next filing's tagged value, with the sign that this one's row would print it with. */
function valuesOf(original: Figure, right: Figure): number[] {
  const turn = Math.sign(original.value * original.xbrl!.value);
  return turn === 0 ? [right.value, -right.value] : [turn * right.xbrl!.value];
}

/** Rolls every tagged row of one filing on to the next, both read without their tags unless `withTags`. */
export function rollRows(before: Readings, after: Readings, glossary: Glossary, withTags = false): Roll[] {
  const [source, target] = [before, after].map((each) => (withTags ? each.tagged : each.blind));
  const known = truths(before, after);
  return figuresIn(source!).flatMap((figure): Roll[] => {
    const { original, rights = [] } = known.get(before.truthOf(figure)) ?? {};
    if (!original || figure.column === undefined) return [];
    const line = inputText(figure, source!);
    const [entry] = entriesOf(`tickmark worksheet 1\nfiling: a\nquestion: ?\na = ${line}\nb = lookup(a)`, 'a row');
    const { status, value, display, notes } = rollForward(entry!, source, target!, glossary);
    const isRight = rights.some((right) =>
      valuesOf(original, right).some((each) => Math.abs(each - Number(value)) <= Math.abs(each) * 1e-9),
    );
    const right = rights.length === 0 ? null : value !== null && isRight;
    return [
      { line, status, right, got: display, expected: rights.map(({ printed, label }) => `${printed} ${label}`), notes },
    ];
  });
}

export interface RollingScores {
  /** Those whose tag is in the next filing too. */
  rows: number;
  right: number;
  answered: number;
  answeredRight: number;
  /** Rows whose tag is not in the next filing, which has dropped or retagged them, and how many were answered. */
  untagged: number;
  untaggedAnswered: number;
}

export function scoreRolls(rolls: Roll[]): RollingScores {
  const count = (test: (roll: Roll) => unknown): number => rolls.filter(test).length;
  return {
    rows: count(({ right }) => right !== null),
    right: count(({ right }) => right),
    answered: count(({ right, status }) => right !== null && status === 'answered'),
    answeredRight: count(({ right, status }) => right && status === 'answered'),
    untagged: count(({ right }) => right === null),
    untaggedAnswered: count(({ right, status }) => right === null && status === 'answered'),
  };
}
