/** Questions that set one subject against others. */
import type { Figure } from '../../filing/filing';
import type { Operand } from '../../program/program';
import type { Subject } from './catalogue';
import {
  amountOf,
  constant,
  isBalance,
  isScheduled,
  operandOf,
  result,
  step,
  subjectSlots,
  sumOf,
  wordingFor,
} from './draft';
import type { Drafter, Setting } from './draft';
import { saysNothing } from './labels';
import { loosely, nameOf } from './naming';
import { pickFigure, pickPair, pickRun, yearsOf } from './overTime';
import { breakdownsOf } from './parts';
import { listOf } from './periods';
import { figureAt, sameAmount } from './series';
import { when, type Slots } from './template';

/** Two subjects with words for both. `partOf` says that `x` is a part of `y`. */
interface Pairing {
  x: Subject;
  y: Subject;
  figure: Figure;
  slots: Slots;
  partOf: boolean;
  /** The other parts of the same total, with their names. */
  siblings: { subject: Subject; name: string }[];
}

/** Beside the name of its total, a part needs only its own label: "iPhone as a share of net sales". */
function partName(part: Subject, whole: Subject, { random }: Setting): string | undefined {
  const own = part.fact === whole.fact ? part.column : part.label;
  if (part.unfit && (own === '' || part.measure !== '')) return undefined;
  if (saysNothing(own)) return undefined;
  return own === part.measure || random.chance(0.75) ? loosely(own, random) : `${own} ${loosely(part.measure, random)}`;
}

function withTotal(x: Subject, setting: Setting): Pairing | undefined {
  const { catalogue, random } = setting;
  const figure = pickFigure(x, setting);
  const breakdown = random.pick(breakdownsOf(figure, x, catalogue));
  const y = breakdown && catalogue.byFigure.get(breakdown.whole);
  if (!y || y.unfit || figureAt(y, figure) !== breakdown.whole) return undefined;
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
function withPeer(x: Subject, setting: Setting): Pairing | undefined {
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

/** Against revenue or total assets, or a segment's line against the company's. */
function withBase(x: Subject, setting: Setting): Pairing | undefined {
  const { glossary, consolidated, subjects } = setting.catalogue;
  const [{ unit }] = x.figures;
  if (unit.kind !== 'money') return undefined;
  const whole = x.term && !x.statement && x.entities.length > 0 ? consolidated.get(x.term) : undefined;
  if (whole && setting.random.chance(0.6)) {
    const pairing = pairedWith(x, [whole], setting);
    const total = `${setting.random.pick(['total', 'consolidated', 'total company'])} ${pairing?.slots.y?.replace(/^total /, '')}`;
    const part = (setting.random.chance(0.6) && pairing?.slots.entity) || pairing?.slots.x;
    return pairing && { ...pairing, partOf: true, slots: { x: part, y: total } };
  }
  const term = glossary.lookup(isBalance(x) ? 'total assets' : 'revenue');
  const beside = subjects.filter(
    (y) => y.table === x.table && y.term === term && y.column === x.column && y.parents[0] === x.parents[0],
  );
  const standard = term && consolidated.get(term);
  const pairing = pairedWith(x, standard && (x.statement ?? beside.length === 0) ? [standard] : beside, setting);
  return pairing && { ...pairing, slots: { ...pairing.slots, '?spent': when(x.bracketed) } };
}

/** Both subjects' figures for the period of `figure`, if both are positive . */
function operandsAt({ x, y }: Pairing, figure: Figure): [Operand, Operand] | undefined {
  const other = figureAt(y, figure);
  if (!other || amountOf(x, figure) <= 0 || amountOf(y, other) <= 0) return undefined;
  return [operandOf(x, figure), operandOf(y, other)];
}

function inOnePeriod(pairing: Pairing, setting: Setting): Slots {
  return { ...pairing.slots, ...wordingFor(pairing.x, setting).one(pairing.figure.period) };
}

const withWhole = (subject: Subject, setting: Setting): Pairing | undefined =>
  (setting.random.chance(0.7) ? withTotal(subject, setting) : undefined) ?? withBase(subject, setting);

export const share: Drafter = (subject, setting) => {
  const pairing = withWhole(subject, setting);
  const operands = pairing && operandsAt(pairing, pairing.figure);
  if (!operands) return undefined;
  const kind = pairing.partOf && setting.random.chance(0.9) ? 'share' : 'intensity';
  return { kind, slots: inOnePeriod(pairing, setting), program: [step('divide', ...operands)] };
};

export const scheduledShare: Drafter = (subject, setting) => {
  const { catalogue, random } = setting;
  if (!isScheduled(subject, catalogue)) return undefined;
  const figure = random.pick(subject.figures);
  const whole = breakdownsOf(figure, subject, catalogue)[0]?.whole;
  const name = whole && nameOf(subject, [figure], catalogue, random);
  if (!whole || !name) return undefined;
  const slots = { x: name.text, ...wordingFor(subject, setting).one(figure.period) };
  return {
    kind: 'scheduledShare',
    slots,
    program: [step('divide', operandOf(subject, figure), operandOf(subject, whole))],
  };
};

export const ratio: Drafter = (subject, setting) => {
  const pairing = withPeer(subject, setting);
  const operands = pairing && pairing.figure.unit.kind !== 'percent' && operandsAt(pairing, pairing.figure);
  return operands
    ? { kind: 'ratio', slots: inOnePeriod(pairing, setting), program: [step('divide', ...operands)] }
    : undefined;
};

export const comparison: Drafter = (subject, setting) => {
  const pairing = withPeer(subject, setting);
  const operands = pairing && operandsAt(pairing, pairing.figure);
  if (!operands) return undefined;
  const slots = inOnePeriod(pairing, setting);
  return setting.random.chance(0.8)
    ? { kind: 'exceeds', slots, program: [step('greater', ...operands)] }
    : { kind: 'fallsShort', slots, program: [step('greater', operands[1], operands[0])] };
};

export const gap: Drafter = (subject, setting) => {
  const pairing = (setting.random.chance(0.3) && withTotal(subject, setting)) || withPeer(subject, setting);
  const operands = pairing && operandsAt(pairing, pairing.figure);
  const other = pairing && figureAt(pairing.y, pairing.figure);
  if (!operands || !other) return undefined;
  const slots = inOnePeriod(pairing, setting);
  if (pairing.partOf) return { kind: 'excluding', slots, program: [step('subtract', operands[1], operands[0])] };
  if (amountOf(subject, pairing.figure) < amountOf(pairing.y, other)) return undefined;
  return { kind: 'gap', slots, program: [step('subtract', ...operands)] };
};

export const combined: Drafter = (subject, setting) => {
  const { random } = setting;
  const pairing = (random.chance(0.6) && withTotal(subject, setting)) || withPeer(subject, setting);
  const operands = pairing && pairing.figure.unit.kind !== 'percent' && operandsAt(pairing, pairing.figure);
  if (!operands) return undefined;
  const { figure, partOf, siblings, slots } = pairing;
  const peer = [{ subject: pairing.y, name: slots.y ?? '' }];
  const others = partOf ? random.shuffled(siblings).slice(0, siblings.length > 2 ? random.pick([1, 2]) : 1) : peer;
  const terms = others.flatMap((other) => operandsAt({ ...pairing, y: other.subject }, figure)?.[1] ?? []);
  const overlaps =
    !partOf &&
    [subject, pairing.y].some(
      ({ fact, column }) => fact.row?.total === true || (column === '' && subject.fact === pairing.y.fact),
    );
  if (terms.length === 0 || terms.length < others.length || overlaps) return undefined;
  const names = [slots.x ?? '', ...others.map(({ name }) => name)];
  const asShare = partOf && siblings.length > others.length && random.chance(0.35);
  const of = partOf && !asShare && subject.label !== subject.measure ? ` ${slots.y?.replace(/^total /, '')}` : '';
  const lists = { items: listOf(names) + of, plus: names.join(random.pick([' plus ', ' + '])) + of };
  const sum = sumOf([operands[0], ...terms]);
  return {
    kind: asShare ? 'combinedShare' : 'combined',
    slots: { ...inOnePeriod(pairing, setting), ...lists },
    program: asShare ? [...sum, step('divide', result(sum.length - 1), operands[1])] : sum,
  };
};

export const shareChange: Drafter = (subject, setting) => {
  const [pairing, pair] = [withWhole(subject, setting), pickPair(subject, setting)];
  const [before, after] = pairing && pair ? pair.map((figure) => operandsAt(pairing, figure)) : [];
  if (!pairing || !pair || !before || !after) return undefined;
  return {
    kind: 'shareChange',
    slots: { ...pairing.slots, ...wordingFor(subject, setting).two(pair[0].period, pair[1].period) },
    program: [step('divide', ...after), step('divide', ...before), step('subtract', result(0), result(1))],
  };
};

export const averageShare: Drafter = (subject, setting) => {
  const [pairing, run] = [withWhole(subject, setting), pickRun(subject, 2, setting)?.slice(-3)];
  if (!pairing || !run) return undefined;
  const shares = run
    .map((figure) => operandsAt(pairing, figure))
    .flatMap((operands) => (operands ? [step('divide', ...operands)] : []));
  if (shares.length < run.length) return undefined;
  const steps = [
    ...shares,
    ...sumOf(
      shares.map((_share, index) => result(index)),
      shares.length,
    ),
  ];
  return {
    kind: 'averageShare',
    slots: { ...pairing.slots, ...wordingFor(subject, setting).run(yearsOf(run), run.length) },
    program: [...steps, step('divide', result(steps.length - 1), constant(run.length))],
  };
};
