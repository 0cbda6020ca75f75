import type { Figure } from '../../../filing/filing';
import { linesOf } from '../../../financials/lines/lines';
import { hasRegion } from '../../../financials/members/names';
import { periodFit } from '../../../financials/periodFit';
import { undated } from '../../../financials/undated';
import cues from '../../../query/shapes/cues.json';
import { says } from '../../../query/shapes/phrasing';
import { isEveryday, stemsOf, type Word } from '../../../text/words';
import { holds, lineNamed } from '../names';
import { isSegment, segmentsOf } from './candidates';
import { figureIn, figuresIn, membersOf, totalOf, type Group } from './group';
import { PLACES, surroundingsOf, type Place, type Surroundings } from './surroundings';
import type { NamedTerm, Wanted } from './wanted';

export type Features = Record<string, number>;

/** A group as the score sees it. */
export interface Described {
  group: Group;
  features: Features;
  /** The question's words that would narrow a figure, and that nothing around the group accounts for. */
  unused: Word[];
}

/** The share of a total that its members may leave out, as hedging gains are left out of revenue by region. */
const UNALLOCATED = 0.04;
const ROUNDING = 0.002;
const MOST_UNASKED = 3;
const MOVEMENT = /\b(?:balance|beginning|ending|end of)\b|\b(?:19|20)\d\d$/i;
const FINE = /\b(?:lines?|items?|individual|single|products?|drugs?|brands?)\b/i;
const AXIS_WORDS = stemsOf(cues.partWords);

class Description {
  readonly features: Features = {};
  readonly unused: Word[] = [];
  private readonly figures: Figure[];
  private readonly around: Surroundings;
  /** The stems that the question's terms account for. */
  private readonly termStems = new Set<string>();

  constructor(
    private readonly group: Group,
    private readonly wanted: Wanted,
  ) {
    const { filing } = wanted.financials;
    this.figures = figuresIn(group, wanted.periods.at(-1)!, filing);
    this.around = surroundingsOf(group, this.figures, filing);
    const found = wanted.terms.filter((term) => this.describeTerm(term));
    this.describeWords(found.flatMap(({ words }) => words));
    this.describeUnasked();
    this.describeWhole();
    this.describeAxis();
    this.describeForm();
  }

  private add(name: string, value: number | boolean = 1): void {
    if (value) this.features[name] = (this.features[name] ?? 0) + Number(value);
  }

  private share<T>(items: T[], test: (item: T) => boolean): number {
    return items.filter(test).length / Math.max(1, items.length);
  }

  private placeOf(stems: string[]): Place | undefined {
    return PLACES.find((place) => stems.every((stem) => holds(this.around.places[place].stems, stem)));
  }

  /** Whether the group is of a term, by what its figures mean or by any of the term's names. */
  private describeTerm({ term, names }: NamedTerm): boolean {
    const { financials } = this.wanted;
    const itemOf = (figure?: Figure): unknown => figure && financials.meaningOf(figure).item;
    const total = itemOf(totalOf(this.group)?.figures[0]);
    const members = this.share(this.figures, (figure) => itemOf(figure) === term);
    const places = names.map((stems) => this.placeOf(stems));
    const place = PLACES.find((each) => places.includes(each));
    const isFound = total === term || members > 0.5 || place !== undefined;
    for (const stem of names.flat()) this.termStems.add(stem);
    this.add('term is the total', total === term);
    this.add('term is each member', members > 0.5);
    this.add('term is one member', members > 0 && members <= 0.5);
    this.add('total is another term', total !== undefined && total !== term);
    this.add(
      'members are other terms',
      this.share(this.figures, (figure) => ![term, undefined].includes(itemOf(figure) as never)),
    );
    this.add(`term in ${place ?? 'no place'}`);
    this.add('term missing', !isFound);
    return isFound;
  }

  private describeWords(accounted: Word[]): void {
    const { words, splitWords, financials } = this.wanted;
    const lines = linesOf(financials.filing);
    for (const word of [...words, ...splitWords]) {
      const isTelling = word.weight === 1 && !isEveryday(word) && !AXIS_WORDS.has(word.stem);
      const kind = splitWords.includes(word)
        ? isTelling
          ? 'split'
          : 'light split'
        : accounted.includes(word)
          ? 'term'
          : isTelling
            ? ''
            : 'light';
      const place = this.placeOf([word.stem]);
      const members = this.share(this.around.members, (stems) => holds(stems, word.stem));
      if (members > 0 && !place && this.wanted.split.names.length > 1) continue;
      const isPrinted = lines.withStem(word.stem).some(({ fact }) => fact.row);
      const where = place ?? (members > 0.45 ? 'most members' : members > 0 ? 'a member' : 'no place');
      this.add(
        `${kind} word in ${kind === '' || !place ? where : place === 'outerSection' ? place : 'some place'}`.trim(),
      );
      if (place || !isTelling || kind === 'term') continue;
      this.add('printed word missing', isPrinted && members === 0);
      this.add('name missing', /^\p{Lu}/u.test(word.text) && word.start > 0 && members <= 0.45);
      const isAxis =
        kind === 'split' &&
        this.wanted.split.axis !== undefined &&
        says(word.text, cues.axes[this.wanted.split.axis as 'segment']);
      if (members <= 0.45 && !isAxis) this.unused.push(word);
    }
  }

  /** A group that is narrowed by words which the question does not have is about something else. */
  private describeUnasked(): void {
    const { words, splitWords, financials, split } = this.wanted;
    const lines = linesOf(financials.filing);
    const asked = lines.field([...words, ...splitWords].map(({ text }) => text).join(' ')).stems;
    const isAsked = ({ stem }: Word): boolean =>
      holds(asked, stem) || this.termStems.has(stem) || AXIS_WORDS.has(stem) || lines.company.includes(stem);
    for (const place of ['subject', 'header', 'heading', 'section', 'caption'] as const) {
      const unasked = this.around.places[place].words.filter((word) => word.weight > 0 && !isAsked(word));
      const weight = unasked.reduce((sum, word) => sum + word.weight, 0);
      this.add(`unasked in ${place}`, Math.log(1 + Math.min(weight, place === 'caption' ? Infinity : MOST_UNASKED)));
    }
    const within = this.figures
      .map((figure) => financials.meaningOf(figure).members.map(({ name }) => name))
      .reduce((common, names) => common.filter((name) => names.includes(name)));
    const isNamed = (name: string): boolean => [...lines.field(name).stems].some((stem) => asked.has(stem));
    this.add('within a member that is named', within.some(isNamed));
    this.add('within a member that is not named', !within.every(isNamed));
    const { basis } = financials.meaningOf(this.figures[0]!);
    this.add('another basis', basis !== 'reported' && basis !== 'restated' && !asked.has('adjust'));
    if (split.names.length > 0)
      this.add(
        'names missing',
        this.share(split.names, (name) => !lineNamed(name, this.group.lines)),
      );
  }

  private describeWhole(): void {
    const { wholes, periods, financials } = this.wanted;
    const valueOf = (line = totalOf(this.group)): number =>
      (line && figureIn(line, periods.at(-1)!, financials.filing)?.value) ?? 0;
    const sum = (values: number[]): number => values.reduce((all, each) => all + each, 0);
    const parts = this.group.lines.filter(({ role }) => !role.endsWith('total'));
    const sizes = [valueOf(), sum(parts.map((line) => valueOf(line))), sum(this.figures.map(({ value }) => value))];
    const gaps = wholes.map(({ value, confidence }) => ({
      gap: Math.min(...sizes.map((size) => Math.abs(Math.abs(size / Number(value)) - 1))),
      confidence,
    }));
    const surest = (most: number): number =>
      Math.max(0, ...gaps.map(({ gap, confidence }) => (gap <= most ? confidence : 0)));
    this.add('adds up to the whole', surest(ROUNDING));
    this.add('nearly adds up to the whole', surest(UNALLOCATED));
    this.add('within half of the whole', surest(0.5));
    this.add(
      'adds up to a doubtful whole',
      gaps.some(({ gap }) => gap <= ROUNDING),
    );
    const isMember = ({ value }: { value: unknown }): boolean =>
      this.figures.some((figure) => value !== 0 && Math.abs(figure.value) === Math.abs(Number(value)));
    this.add('the whole is a member', Math.max(0, ...wholes.filter(isMember).map(({ confidence }) => confidence)));
  }

  private describeAxis(): void {
    const { split, splitWords, financials } = this.wanted;
    const members = membersOf(this.group);
    const segments = segmentsOf(this.wanted);
    // "Health Care sales by division" asks for the parts of one segment.
    const isInside = isSegment({ name: this.wanted.words.map(({ text }) => text).join(' ') }, segments, 'whole');
    const asked = split.axis ?? (split.isOwnWord ? 'own word' : 'no axis');
    const axis = asked === 'segment' && isInside && split.names.length === 0 ? 'inside a segment' : asked;
    const onAxis = (name: string): number =>
      this.share(this.figures, (figure) => financials.meaningOf(figure).members.some((each) => each.axis === name));
    const places = this.share(members, ({ name }) => hasRegion(name) || /^(?:all )?other|^rest\b/i.test(name));
    const named = this.share(members, (line) => isSegment(line, segments));
    this.add(`${axis}: places`, places > 0.7);
    this.add(`${axis}: segments' names`, named > 0.7);
    if (axis === 'segment') {
      this.add('segment: share with their names', named);
      this.add('segment: all of them', segments.length === members.length && named === 1);
    }
    for (const name of ['segment', 'region', 'product']) this.add(`${axis}: ${name} members`, onAxis(name) > 0.6);
    this.add('on the axis', this.group.axis === axis);
    const { caption, heading, section } = this.around.places;
    const told = [caption, heading, section].flatMap(({ words }) => words.map(({ text }) => text)).join(' ');
    const nouns = (cues.axes as Record<string, string>)[axis];
    this.add(
      'axis named around it',
      nouns !== undefined && says(told, `${nouns}|${(cues.adverbs as Record<string, string>)[axis] ?? nouns}`),
    );
    const { text = '' } = linesOf(financials.filing).of(this.figures[0]!)?.caption ?? {};
    const by = [text, ...this.figures[0]!.parents].flatMap((each) => /\bby (.*)/i.exec(each)?.[1] ?? []).join(' ');
    this.add(
      'headed by its words',
      this.share(splitWords, ({ stem }) => holds(stemsOf(by), stem)),
    );
    if (split.count) this.add(members.length === split.count ? 'as many as said' : 'not as many as said');
    const fineness = axis === 'segment' ? axis : FINE.test(split.words) ? 'fine' : split.words ? 'coarse' : 'unsaid';
    this.add(`${fineness}: number of members`, Math.log(members.length));
    this.add(`${fineness}: leaves`, this.group.origins.includes('leaves'));
    this.add(
      `${fineness}: has subtotals as members`,
      this.share(this.figures, (figure) =>
        financials.partsOf(figure).some((part) => part.figure.factId !== figure.factId),
      ) > 0,
    );
  }

  private describeForm(): void {
    const { periods, financials, isChoice, wholes, terms } = this.wanted;
    const { filing } = financials;
    const { origins, foots } = this.group;
    const members = membersOf(this.group);
    const [first] = this.figures as [Figure];
    for (const origin of origins) this.add(`from ${origin}`);
    this.add('foots', foots);
    this.add('two members', members.length === 2);
    this.add('choice: two members', isChoice && members.length === 2);
    this.add('choice: number of members', isChoice && Math.log(members.length));
    this.add(
      'choice: totals as members',
      isChoice && this.figures.some(({ label }) => /^total (?:current|non-?current|assets|liab)/i.test(label)),
    );
    this.add('names repeat', new Set(members.map(({ name }) => name)).size < members.length);
    this.add(
      'members are dates or balances',
      this.share(members, ({ name }) => MOVEMENT.test(name) || !undated(name)),
    );
    this.add(
      'parts taken away',
      this.group.lines.some(({ role }) => role === 'elimination'),
    );
    this.add('mixed signs', this.figures.some(({ value }) => value < 0) && this.figures.some(({ value }) => value > 0));
    this.add(
      'zeros',
      this.share(this.figures, ({ value }) => value === 0),
    );
    this.add(
      'periods missing',
      this.share(periods, (period) => figuresIn(this.group, period, filing).length < 2),
    );
    this.add('members in other units', new Set(this.figures.map(({ unit }) => unit.kind)).size > 1);
    this.add('members of different lengths', new Set(this.figures.map(({ period }) => period?.months === 0)).size > 1);
    this.add('members missing', 1 - this.figures.length / members.length);
    this.add('period fit', Math.max(-3, periodFit(first, periods.at(-1), filing)));
    const statement = linesOf(filing).of(first)?.statement;
    if (statement) this.add(`${statement} statement`);
    const items = this.figures.map((figure) => financials.meaningOf(figure).item?.term);
    this.add('no term: revenue', terms.length === 0 && this.share(items, (item) => item === 'revenue') > 0.5);
    this.add('percentages', first.unit.kind === 'percent');
    this.add('not money', first.unit.kind !== 'money' && first.unit.kind !== 'percent');
    const whole = wholes.find(({ status }) => status === 'answered');
    this.add('not money, unlike the whole', whole?.unit === 'money' && first.unit.kind !== 'money');
    const isBalance = terms[0]?.term.lineItem?.statement && terms[0].term.lineItem.statement === 'balance';
    const { months } = first.period ?? {};
    this.add(
      'a flow for a balance, or the reverse',
      isBalance !== undefined && months !== undefined && isBalance !== (months === 0),
    );
  }
}

export function describeGroup(group: Group, wanted: Wanted): Described {
  const { features, unused } = new Description(group, wanted);
  return { group, features, unused };
}

/** The option that none of the groups is the one meant. */
export function noGroupFeatures({ words, terms, split }: Wanted): Features {
  return {
    none: 1,
    'none: words': words.filter(({ weight }) => weight === 1).length,
    'none: terms': terms.length,
    [`none: ${split.axis ?? 'no axis'}`]: 1,
  };
}
