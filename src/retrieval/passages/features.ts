import type { Glossary } from '../../glossary/glossary';
import { stemsOf } from '../../text/words';
import type { Asked } from './asked';
import { kindsOf } from './cues';
import cues from './cues.json';
import { continues, type Runs, type Sentence } from './runs';
import { share, type Topic } from './topics';
import { isAboutRatio, traitsOf, type Named, type Traits } from './traits';

export type Features = Record<string, number>;

export interface Candidate {
  sentence: Sentence;
  features: Features;
}

/** The sentences whose features are worked out. Of those that answer, hardly any is further down by words alone. */
const LOOKED_AT = 100;
/** A name or a segment that is given once holds for the sentences that follow, less and less. */
const FADING = 0.85;
const NEIGHBOURS = 4;
/** A company says what it is within this many sentences of the start of its business section. */
const OPENING = 12;
const CAUSE_STEM = new RegExp(` (?:${[...stemsOf(cues.causes)].join('|')}) `);

/** By position: how fully a topic is in the sentence, its titles, or what came shortly before. */
function inContext(topic: Topic, { all }: Runs): Float32Array {
  const context = new Float32Array(topic.found.length);
  let [carried, titled, titledBefore] = [0, 0, 0];
  for (const { sentences, headingStems, outerStems, opens } of all) {
    // A format without levels of heading puts "2024 compared to 2023" beside the segment's title, and not under it.
    if (opens) titledBefore = titled;
    titled = topic.inTitle(headingStems);
    const least = Math.max(titled, topic.inTitle(outerStems), titledBefore / 2);
    for (const { position } of sentences) {
      carried = Math.max(topic.found[position]!, carried * FADING);
      context[position] = Math.max(carried, least);
    }
  }
  return context;
}

/** The sentences that have most of the question in and around them. */
function byWords({ topics, main, kinds }: Asked, contexts: Map<Topic, Float32Array>, { sentences }: Runs): Sentence[] {
  const scores = new Float32Array(sentences.length);
  for (const topic of topics) {
    const weight = topic.rarity * (main.includes(topic) ? 1 : 1 / 3);
    contexts.get(topic)!.forEach((around, at) => (scores[at]! += weight * (around + topic.found[at]! / 2)));
  }
  // Among the many sentences that have a common item's name, those that explain it must not be crowded out.
  const wantsCause = kinds.includes('reason');
  for (const { position, fact, stems } of sentences)
    scores[position]! *= fact.row ? FADING : wantsCause && CAUSE_STEM.test(stems) ? 1 / FADING : 1;
  const least = scores.toSorted().at(-LOOKED_AT) ?? 0;
  return sentences
    .filter(({ position }) => scores[position]! > 0 && scores[position]! >= least)
    .sort((a, b) => scores[b.position]! - scores[a.position]!)
    .slice(0, LOOKED_AT);
}

/** How a filing introduces the company, which it does in none of the words of "What industry is it in?" */
function openingOf({ all, sentences }: Runs): Sentence[] {
  const first = all.find(
    ({ opens, sentences: [head] }) => opens && kindsOf(head!.fact.section.join(' > '), 'sections').includes('business'),
  )?.sentences[0];
  return first ? sentences.slice(first.position, first.position + OPENING) : [];
}

/** How much some words name that the question does not ask about. */
function unasked({ others }: Named, { topics }: Asked): number {
  const count = others.filter((stem) => !topics.some(({ phrases }) => phrases.join().includes(` ${stem} `))).length;
  return count / (count + 1);
}

function wordFeatures(sentence: Sentence, traits: Traits, asked: Asked, context: (topic: Topic) => number): Features {
  const { position, run, stems } = sentence;
  const { topics, main } = asked;
  const own = ({ found }: Topic): number => found[position]!;
  const titled = (topic: Topic): number => Math.max(own(topic), topic.inTitle(run.headingStems));
  const led = (topic: Topic): number => Math.max(titled(topic), traits.lead ? topic.found[traits.lead.position]! : 0);
  const inRun = (topic: Topic): number =>
    Math.max(titled(topic), ...run.sentences.map((other) => topic.found[other.position]!));
  const near = (topic: Topic): number => {
    const found = topic.found.subarray(Math.max(0, position - NEIGHBOURS), position + NEIGHBOURS + 1);
    return Math.sqrt(found.reduce((sum, each) => sum + each, 0) / found.length);
  };
  const pairs = topics.slice(1).map(({ word }, at) => ` ${topics[at]!.word.stem} ${word.stem} `);
  const firstAt = Math.min(
    ...main.flatMap(({ phrases }) => phrases.map((phrase) => stems.indexOf(phrase))).filter((at) => at >= 0),
  );
  const whole = main.reduce((sum, { rarity }) => sum + rarity, 0) || 1;
  const ofKind = (kind: string, level: (topic: Topic) => number): number =>
    topics.reduce((sum, topic) => sum + (topic.kind === kind ? topic.rarity * level(topic) : 0), 0) / whole;
  const headed = share(main, (topic) => topic.inTitle(run.headingStems));
  const features: Features = {
    said: share(main, ({ said }) => said.has(sentence)),
    phrased: share(main, ({ phrased }) => phrased.has(sentence)),
    found: share(main, own),
    foundSum: share(main, own) * whole,
    titled: share(main, titled),
    led: share(main, led),
    ledSquared: share(main, led) ** 2,
    inRun: share(main, inRun),
    context: share(main, context),
    contextSum: share(main, context) * whole,
    contextSquared: share(main, context) ** 2,
    near: share(main, near),
    rarestLacking: Math.max(0, ...main.map((topic) => (topic.absent ? 0 : topic.rarity * (1 - context(topic))))),
    headed,
    outerHeaded: share(main, (topic) => topic.inTitle(run.outerStems)),
    headingUnasked: unasked(traits.heading, asked),
    outerUnasked: traits.outer ? unasked(traits.outer, asked) : 0,
    headingAsked: headed * (1 - unasked(traits.heading, asked)),
    opensTopic: run.opens ? headed : 0,
    firstOfTopic: run.opens && run.sentences[0] === sentence ? headed : 0,
    pairs: pairs.filter((pair) => stems.includes(pair)).length / (pairs.length + 1),
    pairsInTitle:
      pairs.filter((pair) => (run.outerStems + run.headingStems).includes(pair)).length / (pairs.length + 1),
    early: 1 / (1 + firstAt / 30),
  };
  for (const kind of new Set(topics.map(({ kind }) => kind))) {
    features[`led by ${kind}`] = ofKind(kind, led);
    features[`context of ${kind}`] = ofKind(kind, context);
  }
  return features;
}

/** What a sentence says moved, and which way, against what was asked about. */
function moveFeatures({ subject, direction, isRatio, kinds, heading }: Traits, asked: Asked): Features {
  const agreement = {
    agrees: Number(direction * asked.direction > 0),
    differs: Number(direction * asked.direction < 0),
  };
  const headingOtherItem = Number(
    heading.terms.length > 0 && !heading.terms.some((term) => asked.terms.includes(term)),
  );
  if (!subject) return { ...agreement, headingOtherItem };
  const subjectWords = share(asked.main, (topic) => topic.inTitle(subject.stems));
  return {
    ...agreement,
    headingOtherItem,
    subjectWords,
    subjectExplained: subjectWords * (kinds.reason ?? 0),
    subjectItem: Number(asked.terms.some((term) => subject.terms.includes(term))),
    subjectOtherItem: Number(subject.terms.some((term) => !asked.terms.includes(term))),
    subjectUnasked: unasked(subject, asked),
    otherMeasure: Number(isRatio !== isAboutRatio(asked.text)),
    bothRatios: Number(isRatio && isAboutRatio(asked.text)),
  };
}

function periodFeatures({ own, when }: Traits, { year = NaN, months, kinds }: Asked): Features {
  const isEarlier = (years: number[]): number => Number(years.length > 0 && Math.max(...years) < year);
  const isOtherLength =
    months === 3 ? when.toDate && !when.quarter : months === 12 ? when.quarter : when.quarter && !when.toDate;
  const isReason = Number(kinds.includes('reason'));
  return {
    year: Number(own.years.includes(year)),
    earlierYears: isEarlier(own.years),
    laterYears: Number(kinds.includes('plan') && own.years.some((each) => each > year)),
    explainsEarlier: isReason * isEarlier(when.years),
    explainsLater: isReason * Number(!kinds.includes('plan') && Math.max(...when.years) > year),
    explainsOtherLength: isReason * Number(isOtherLength),
  };
}

/** The sentences worth a look, and any `others`, each with what the ranker weighs about its words and its place. */
export function candidatesFor(asked: Asked, runs: Runs, glossary: Glossary, others: Sentence[] = []): Candidate[] {
  const contexts = new Map(asked.topics.map((topic) => [topic, inContext(topic, runs)]));
  const isIdentity = asked.kinds.includes('identity');
  const opening = isIdentity ? openingOf(runs) : [];
  const sentences = [...new Set([...byWords(asked, contexts, runs), ...opening, ...others])].sort(
    (a, b) => a.position - b.position,
  );
  const isReason = asked.kinds.includes('reason');
  let [mostSoFar, mostExplainedSoFar] = [0, 0];
  return sentences.map((sentence) => {
    const { fact, position, run } = sentence;
    const traits = traitsOf(sentence, runs, glossary);
    const before = runs.sentences[position - 1];
    const features = wordFeatures(sentence, traits, asked, (topic) => contexts.get(topic)![position]!);
    Object.assign(features, isReason && moveFeatures(traits, asked), periodFeatures(traits, asked), {
      length: Math.log(Math.min(fact.text.length, run.text.length) + 1) / 3,
      opensRun: Number(run.sentences[0] === sentence),
      opensSection: Number(!before || !continues(before.fact, fact)),
      followsOn: Number(traits.lead !== undefined),
      lateness: position / runs.sentences.length,
    });
    // A filing brings a matter up where it says what it is, and explains the whole company before its parts.
    const covered = (features.led! + features.context!) / 2;
    const explained = covered * (traits.kinds.reason ?? 0);
    features.first = covered > mostSoFar ? covered : 0;
    features.firstExplained = isReason && explained > mostExplainedSoFar ? explained : 0;
    [mostSoFar, mostExplainedSoFar] = [Math.max(mostSoFar, covered), Math.max(mostExplainedSoFar, explained)];
    for (const kind of ['any', ...asked.kinds])
      for (const [trait, value] of Object.entries(traits.kinds)) features[`${kind}: ${trait}`] = value;
    // What a company is, sells and is sued for comes first in the part of the filing that is about it.
    if (!isReason) features.opensItem = 1 / (1 + traits.intoItem / 5);
    if (asked.kinds.includes('business') && traits.kinds['in business'])
      features.opensBusiness = features.opensItem ?? 0;
    if (isIdentity) features.introduces = Number(opening.includes(sentence)) + (traits.kinds.identity ?? 0);
    return { sentence, features };
  });
}
