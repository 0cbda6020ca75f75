/** Finds a second subject that is worth setting beside the first. */
import type { Figure } from '../../../src/filing/filing';
import type { Operand } from '../../../src/program/program';
import type { Subject } from './catalogue';
import { amountOf, isBalance, operandOf, subjectSlots, wordingFor, type Setting } from './draft';
import { saysNothing } from './labels';
import { nameOf } from './naming';
import { pickFigure } from './overTime';
import { breakdownsOf } from './parts';
import { loosely } from './rewording';
import { figureAt, sameAmount } from './series';
import { when, type Slots } from './template';

/** Two subjects with words for both. `partOf` says that `x` is a part of `y`. */
export interface Pairing {
  x: Subject;
  y: Subject;
  figure: Figure;
  slots: Slots;
  partOf: boolean;
  /** The other parts of the same total, with their names. */
  siblings: { subject: Subject; name: string }[];
}

type Pairer = (subject: Subject, setting: Setting) => Pairing | undefined;

/** Beside the name of its total, a part needs only its own label: "iPhone as a share of net sales". */
function partName(part: Subject, whole: Subject, { random }: Setting): string | undefined {
  const own = part.fact === whole.fact ? part.column : part.label;
  if (part.unfit && (own === '' || part.measure !== '')) return undefined;
  if (saysNothing(own)) return undefined;
  return own === part.measure || random.chance(0.75) ? loosely(own, random) : `${own} ${loosely(part.measure, random)}`;
}

/** A note or the MD&A often repeats part of a statement, which is the better source. */
function isOnStatement(subject: Subject, figure: Figure, { catalogue }: Setting): boolean {
  return (
    !subject.statement &&
    catalogue.subjects.some(
      (other) => other.statement && other.label === subject.label && figureAt(other, figure)?.value === figure.value,
    )
  );
}

export function withTotal(x: Subject, setting: Setting): Pairing | undefined {
  const { catalogue, random } = setting;
  const figure = pickFigure(x, setting);
  const breakdown = random.pick(breakdownsOf(figure, x, catalogue.byFigure));
  const y = breakdown && catalogue.byFigure.get(breakdown.whole);
  if (!y || y.unfit || figureAt(y, figure) !== breakdown.whole || isOnStatement(x, figure, setting)) return undefined;
  const [part, whole] = [partName(x, y, setting), nameOf(y, [], catalogue, random)];
  const subjects = breakdown.parts.flatMap((each) => catalogue.byFigure.get(each) ?? []);
  const distinct = new Set(subjects.map(({ label, column }) => `${label}/${column}`)).size === subjects.length;
  if (part === undefined || !whole || !distinct) return undefined;
  const siblings = subjects.flatMap((subject) => {
    const name = subject === x ? undefined : partName(subject, y, setting);
    return name === undefined ? [] : [{ subject, name }];
  });
  const total =
    /^total/i.test(whole.text) || (y.label !== '' && random.chance(0.6)) ? whole.text : `total ${whole.text}`;
  return { x, y, figure, partOf: true, siblings, slots: { x: part, y: total } };
}

function pairedWith(x: Subject, candidates: Subject[], setting: Setting): Pairing | undefined {
  const { catalogue, random } = setting;
  const figure = pickFigure(x, setting);
  const alike = candidates.filter((y) => {
    const other = y.unfit || y === x ? undefined : figureAt(y, figure);
    return (
      isBalance(y) === isBalance(x) &&
      other?.unit.kind === figure.unit.kind &&
      other.scale === figure.scale &&
      !sameAmount(other, figure)
    );
  });
  const y = random.pick(alike);
  const first = y && nameOf(x, [figure], catalogue, random);
  const second = y && first && nameOf(y, y.table === x.table ? [] : y.figures, catalogue, random);
  if (!y || !first || !second || first.text === second.text) return undefined;
  const slots = { ...subjectSlots(x, first, setting), y: second.text };
  return { x, y, figure, partOf: false, siblings: [], slots: { ...slots, '?spent': when(x.bracketed && y.bracketed) } };
}

/** Another row of its table, the same row in another segment's table, or another line of the statements. */
export function withPeer(x: Subject, setting: Setting): Pairing | undefined {
  const { subjects, consolidated } = setting.catalogue;
  if (x.statement && x.term)
    return pairedWith(
      x,
      [...consolidated.values()].filter((y) => y.statement === x.statement || setting.random.chance(0.3)),
      setting,
    );
  const peers = subjects.filter((y) =>
    y.table === x.table
      ? x.table !== undefined &&
        (y.fact === x.fact || (y.column === x.column && (y.label === x.label || y.parents[0] === x.parents[0])))
      : x.term !== undefined && y.term === x.term && !y.statement && y.fact.section[1] === x.fact.section[1],
  );
  return pairedWith(x, peers, setting);
}

/** A segment's line against the company's. */
function withCompany(x: Subject, setting: Setting): Pairing | undefined {
  const whole =
    x.term && !x.statement && x.entities.length === 1 ? setting.catalogue.consolidated.get(x.term) : undefined;
  if (!whole || whole.statement === 'balance' || x.figures[0].unit.kind !== 'money') return undefined;
  const pairing = pairedWith(x, [whole], setting);
  const total = `${setting.random.pick(['total', 'consolidated', 'total company'])} ${pairing?.slots.y?.replace(/^total /, '')}`;
  const part = (setting.random.chance(0.6) && pairing?.slots.entity) || pairing?.slots.x;
  return pairing && { ...pairing, partOf: true, slots: { x: part, y: total } };
}

/** Against revenue or total assets: the segment's own where its table has them. */
function withBase(x: Subject, setting: Setting): Pairing | undefined {
  const { glossary, consolidated, subjects } = setting.catalogue;
  if (x.figures[0].unit.kind !== 'money' || (!x.term && x.statement !== 'income')) return undefined;
  const term = glossary.lookup(isBalance(x) ? 'total assets' : 'revenue');
  const beside = subjects.filter(
    (y) => y.table === x.table && y.term === term && y.column === x.column && y.parents[0] === x.parents[0],
  );
  const standard = term && consolidated.get(term);
  const pairing = pairedWith(x, standard && x.entities.length === 0 ? [standard] : beside, setting);
  return pairing && { ...pairing, slots: { ...pairing.slots, '?spent': when(x.bracketed) } };
}

/** Both subjects' figures for the period of `figure`, if both are positive . */
export function operandsAt({ x, y }: Pairing, figure: Figure): [Operand, Operand] | undefined {
  const other = figureAt(y, figure);
  if (!other || amountOf(x, figure) <= 0 || amountOf(y, other) <= 0) return undefined;
  return [operandOf(x, figure), operandOf(y, other)];
}

export function inOnePeriod(pairing: Pairing, setting: Setting): Slots {
  return { ...pairing.slots, ...wordingFor(pairing.x, setting).one(pairing.figure.period) };
}

export const withWhole: Pairer = (subject, setting) =>
  setting.random.pick<Pairer>([withTotal, withTotal, withCompany, withBase])(subject, setting);
