import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fitJudge, verdictOn } from '../../research/binding/fitJudge';
import { fitScore, marksFor } from '../../research/binding/fitScore';
import type { JudgeLesson } from '../../research/binding/judgeLessons';
import { crossValidated } from '../../research/binding/lessons';
import priors from '../../research/binding/priors.json';
import { optionOf, type ScoreLesson } from '../../research/binding/scoreLessons';
import features from '../../src/binding/figures/features.json';
import { FigureFinder } from '../../src/binding/figures/findFigures';
import { weightOf, WEIGHTS } from '../../src/binding/figures/tally';
import { CONFIDENCE_MODEL } from '../../src/engine/judge/confidence';
import signals from '../../src/engine/judge/signals.json';
import { contentWords } from '../../src/text/words';
import { annual, glossary } from '../query/harbour';

const FEATURES = Object.values(features).flatMap((group) => Object.entries<string>(group));
const SIGNALS = Object.values(signals).flatMap((group) => Object.keys(group));

function sourceOf(...folders: string[]): string {
  const files = folders.flatMap((folder) => readdirSync(join('src', folder)).map((name) => join('src', folder, name)));
  return files.flatMap((file) => (file.endsWith('.ts') ? readFileSync(file, 'utf8') : [])).join('\n');
}

describe('the shipped weights', () => {
  it('are for exactly the features that are described', () => {
    assert.deepEqual([...WEIGHTS.keys()].sort(), FEATURES.map(([name]) => name).sort());
    assert.deepEqual([...WEIGHTS.keys()].sort(), Object.keys(priors).sort());
  });

  it('are for no feature that the code has stopped counting', () => {
    const source = sourceOf('binding/figures', 'generation', 'financials');
    assert.deepEqual(
      FEATURES.flatMap(([name]) => (source.includes(`'${name}'`) ? [] : name)),
      [],
    );
  });

  it('never reward a flaw, so that 0 is the score of a perfect match', () => {
    const flaws = FEATURES.filter(([, meaning]) => !/^(?:In favour|Either way)/.test(meaning));
    assert.deepEqual(
      flaws.filter(([name]) => WEIGHTS.get(name)! > 0),
      [],
    );
  });

  it("are for exactly the judge's signals", () => {
    const weighed = Object.keys(CONFIDENCE_MODEL.together).filter((name) => name !== 'value' && name !== 'absence');
    assert.deepEqual(weighed.sort(), SIGNALS.toSorted());
  });

  it("add up to each figure's score", () => {
    const finder = new FigureFinder(annual, glossary, { statements: [] });
    const found = finder.find(
      { term: glossary.lookup('revenue'), words: contentWords('Marine') },
      { fiscalYear: 2024 },
    );
    assert.equal(found[0]?.figure.number, 700);
    for (const { score, features } of found) {
      assert.ok(Math.abs(features.reduce((sum, [name, amount]) => sum + weightOf(name) * amount, 0) - score) < 1e-9);
    }
  });
});

describe('fitting the binding score', () => {
  const lessons = (right: 'inSentence' | 'inCaption', wrong: 'inSentence' | 'inCaption'): ScoreLesson[] =>
    Array.from({ length: 200 }, (_, at) => ({
      company: `company ${at % 10}`,
      source: 'questions',
      options: [optionOf([[right, 1]], true), optionOf([[wrong, 1]], false)],
    }));

  it('learns which of two flaws is the worse', () => {
    for (const some of [lessons('inSentence', 'inCaption'), lessons('inCaption', 'inSentence')]) {
      assert.ok(marksFor(some[0]!, fitScore(some)).chance > 0.9);
    }
  });

  it('keeps the weight of a feature that no lesson has', () => {
    assert.equal(fitScore(lessons('inSentence', 'inCaption')).nameAbsent, priors.nameAbsent);
  });

  it('scores each company with a model that never saw it', () => {
    const companies = (some: ScoreLesson[]): string[] => some.map(({ company }) => company);
    const wasSeen = crossValidated(lessons('inSentence', 'inCaption'), companies, ({ company }, seen) =>
      seen.includes(company),
    );
    assert.ok(wasSeen.length === 200 && !wasSeen.includes(true));
  });
});

describe('fitting the judge', () => {
  const lessons = Array.from({ length: 1000 }, (_, at): JudgeLesson => {
    const implausible = at % 2;
    const checks = { implausible };
    const right = implausible ? at % 10 < 4 : at % 10 !== 0;
    return {
      company: 'one',
      isFamiliar: false,
      labelled: { id: `${at}`, file: '', kind: '', question: '', answer: 1, also: [] },
      quick: {
        stage: 'quick',
        absence: {},
        asked: () => undefined,
        pools: [{ checks, signals: checks, doubts: [], profile: { traits: {}, named: [], lacking: [] }, right }],
      },
    };
  });

  it('recovers how often each kind of answer is right', () => {
    const model = fitJudge(lessons);
    assert.deepEqual(
      lessons.slice(0, 2).map((lesson) => verdictOn(lesson, model).confidence.toFixed(1)),
      ['0.8', '0.4'],
    );
  });
});
