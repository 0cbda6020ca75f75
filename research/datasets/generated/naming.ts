/** Finds words for a subject that mean it and nothing else in the filing. */
import type { Figure } from '../../../src/filing/filing';
import { stemsOf } from '../plausibility';
import type { Random } from '../random';
import { lineItemNamed, OPTIONAL_STEMS, type Catalogue, type Subject } from './catalogue';
import { inSentence, isJunk, saysNothing, wordCount } from './labels';
import { isImplied, joined, LEADING_OPTIONAL, loosely, type Name } from './rewording';
import { figureAt, sameAmount } from './series';

const LONGEST_NAME = 14;
const MOST_QUALIFIERS = 3;
const ONLY_IF_NEGATIVE = /loss$|loss (?:per|from)|deficit|decrease|used/i;
const KIND_OF_SALES = /^(?!.*\b(?:of|deferred|unearned|comparable)\b).*(?:sales|revenues?)$/i;

/**
 * Undefined when no short name is unambiguous, or when a statement prints the `asked` figures too and so is the better
 * source. Qualifiers come from parents, captions and sections, and only as they are needed.
 */
export function nameOf(subject: Subject, asked: Figure[], catalogue: Catalogue, random: Random): Name | undefined {
  const measure = inSentence(subject.measure);
  const qualifiers = [...subject.entities];
  const rivalsFor = (words: string[]): Subject[] => rivalsOf(subject, words.join(' '), catalogue);
  const twin = rivalsFor([measure, ...qualifiers]).find((rival) =>
    repeats(rival, subject, asked.length > 0 ? asked : subject.figures),
  );
  if (twin) return asked.length > 0 ? undefined : nameOf(twin, [], catalogue, random);
  const [parent] = subject.parents;
  const spare = [...subject.parents, ...(subject.table ? subject.topics : [])].filter(
    (text) =>
      !saysNothing(text) &&
      !isJunk(text) &&
      !qualifiers.includes(text) &&
      text !== subject.measure &&
      wordCount(text) < 7,
  );
  const underMeasure =
    parent !== undefined &&
    !subject.statement &&
    spare[0] === parent &&
    (subject.term !== undefined || random.chance(0.75));
  if (underMeasure && !isImplied(parent, measure)) qualifiers.push(parent);

  let rivals = rivalsFor([measure, ...qualifiers]);
  while (rivals.some((rival) => differs(rival, subject))) {
    const left = (text: string): number =>
      rivalsFor([measure, ...qualifiers, text]).filter((rival) => differs(rival, subject)).length;
    const [best] = spare.filter((text) => !qualifiers.includes(text)).sort((a, b) => left(a) - left(b));
    if (best === undefined || qualifiers.length >= MOST_QUALIFIERS) return undefined;
    qualifiers.push(best);
    rivals = rivalsFor([measure, ...qualifiers]);
  }
  if (asked.length > 0 && rivals.some((rival) => repeats(rival, subject, asked))) return undefined;

  const reworded = rewordedMeasure(subject, qualifiers, catalogue, random);
  const safe = !rivalsFor([reworded, ...qualifiers]).some((rival) => differs(rival, subject));
  const name = joined(safe ? reworded : measure, qualifiers, random);
  return wordCount(name.text) <= LONGEST_NAME ? name : undefined;
}

/** The other subjects that a reader could take this name to mean. */
function rivalsOf(subject: Subject, name: string, { byStem, consolidated, glossary }: Catalogue): Subject[] {
  const stems = stemsOf(name);
  const required = [...stems].filter((stem) => !OPTIONAL_STEMS.has(stem));
  const [fewest = []] = required.map((stem) => byStem.get(stem) ?? []).sort((a, b) => a.length - b.length);
  const rivals = fewest.filter(
    (rival) =>
      rival.rank >= subject.rank &&
      (rival.rank > subject.rank ? required : [...stems]).every((stem) => rival.context.has(stem)) &&
      [...rival.core].every((stem) => stems.has(stem)) &&
      isRate(rival) === isRate(subject) &&
      rival.core.size > 0 &&
      !(
        rival.table === subject.table &&
        rival.core.size < subject.core.size &&
        isImplied(subject.label, name) &&
        subject.label === subject.measure
      ),
  );
  const term = lineItemNamed(name, glossary) ?? glossary.lookup(name.replace(LEADING_OPTIONAL, ''));
  const standard = term && consolidated.get(term);
  if (standard === subject)
    return rivals.filter(
      (rival) => rival !== subject && isImplied(rival.label, name) && rival.statement === subject.statement,
    );
  const printedSo =
    subject.statement !== undefined && subject.statement === standard?.statement && isImplied(subject.label, name);
  return [...rivals, ...(standard && !printedSo ? [standard] : [])].filter((rival) => rival !== subject);
}

function repeats(rival: Subject, subject: Subject, figures: Figure[]): boolean {
  return rival.rank > subject.rank && !differs(rival, subject) && figures.every((figure) => figureAt(rival, figure));
}

function isRate({ figures }: Subject): boolean {
  return figures[0].unit.kind === 'percent';
}

function differs(rival: Subject, subject: Subject): boolean {
  return subject.figures.some((figure) => {
    const other = figureAt(rival, figure) ?? (figure.period && rival.figures[0].period ? undefined : rival.figures[0]);
    return other !== undefined && !sameAmount(figure, other);
  });
}

function rewordedMeasure(subject: Subject, qualifiers: string[], catalogue: Catalogue, random: Random): string {
  const { term, figures } = subject;
  const whole = term !== undefined && (catalogue.consolidated.get(term) ?? subject) === subject;
  const sameUnit = (term?.lineItem?.unit ?? 'money') === figures[0].unit.kind;
  if (term && sameUnit && (whole || qualifiers.length > 0) && random.chance(0.6)) {
    const negative = figures.every(({ number }) => number < 0);
    const names = [term.term, ...(term.aliases ?? [])].filter((name) => negative || !ONLY_IF_NEGATIVE.test(name));
    // The glossary lists the commonest names first.
    return random.weighted(names, (name) => 1 / (2 + names.indexOf(name))) ?? term.term;
  }
  const sales =
    qualifiers.length > 0 &&
    KIND_OF_SALES.test(subject.measure) &&
    random.pick(['sales', 'revenue', 'net sales', 'revenues']);
  if (sales && random.chance(0.7) && isDistinct(subject, qualifiers.join(' '), catalogue, KIND_OF_SALES)) return sales;
  return loosely(subject.measure, random, (shorter) =>
    isDistinct(subject, [shorter, ...qualifiers].join(' '), catalogue),
  );
}

/** No other subject of its rank has all these words anywhere in its labels. */
function isDistinct(subject: Subject, name: string, { byStem }: Catalogue, among = /./): boolean {
  const stems = [...stemsOf(name)];
  const others = (byStem.get(stems[0] ?? '') ?? []).filter(
    (other) =>
      other !== subject && other.rank >= subject.rank && among.test(other.measure) && isRate(other) === isRate(subject),
  );
  return !others.some((other) => stems.every((stem) => other.context.has(stem)) && differs(other, subject));
}
