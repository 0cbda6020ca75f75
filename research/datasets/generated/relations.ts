/** Questions that set one subject against others. */
import { amountOf, constant, isScheduled, operandOf, result, step, sumOf, wordingFor, type Drafter } from './draft';
import { nameOf } from './naming';
import { pickPair, pickRun, yearsOf } from './overTime';
import { inOnePeriod, operandsAt, withPeer, withTotal, withWhole } from './pairings';
import { breakdownsOf } from './parts';
import { listOf } from './periods';
import { figureAt } from './series';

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
  const whole = breakdownsOf(figure, subject, catalogue.byFigure)[0]?.whole;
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
