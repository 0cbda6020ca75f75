// Fits the router: `npx tsx research/shapes/fitRoutes.ts DATA`. With `--validate`, first scores it on families left out.
import { resolve } from 'node:path';
import { run } from '../../scripts/run';
import { Linear } from '../../src/financials/model/linear';
import { createGlossary, type Glossary } from '../../src/glossary/glossary';
import { describeQuestion, routesOf } from '../../src/query/shapes/route';
import { writeJson } from '../binding/weightFiles';
import { Random } from '../datasets/random';
import { FeatureNames, fitClasses, type ClassExample } from '../financials/fit';
import { borrowedWordings, templateWordings, type Wording } from './wordings';

const FOLDS = 5;
/** The sets of single values are nearest to what analysts type, and a value taken for something else costs most. */
const WEIGHT_OF: Record<Wording['source'], number> = {
  templates: 1,
  labelled: 2,
  values: 2,
  finqa: 0.6,
  convfinqa: 0.6,
  tatqa: 0.6,
};

function validate(examples: (ClassExample & Wording)[], names: FeatureNames, glossary: Glossary): void {
  const foldOf = ({ family }: Wording): number => Math.floor(new Random(family).next() * FOLDS);
  const tallies = new Map<string, boolean[]>();
  for (let fold = 0; fold < FOLDS; fold++) {
    const others = examples.filter((each) => foldOf(each) !== fold);
    const model = new Linear(fitClasses(others, names));
    for (const { text, route, source } of examples.filter((each) => foldOf(each) === fold)) {
      const taken = routesOf(text, glossary, model)[0]!.name;
      const group = `${source} ${route}`;
      tallies.set(group, [...(tallies.get(group) ?? []), taken === route]);
      if (taken !== route) console.error(`${group}, taken for ${taken}: ${text}`);
    }
  }
  for (const [group, outcomes] of [...tallies].sort())
    console.log(
      `${group}: ${((100 * outcomes.filter(Boolean).length) / outcomes.length).toFixed(1)}% of ${outcomes.length}`,
    );
}

run(async () => {
  const [data = '', flag] = process.argv.slice(2);
  const [glossary, names] = [createGlossary(), new FeatureNames()];
  const examples = [...templateWordings(), ...borrowedWordings(data)].map((wording) => ({
    ...wording,
    ...names.record(describeQuestion(wording.text, glossary)),
    company: wording.source === 'templates' ? wording.text : wording.family,
    weight: WEIGHT_OF[wording.source],
    answer: wording.route,
  }));
  if (flag === '--validate') validate(examples, names, glossary);
  await writeJson(resolve(__dirname, '../../src/query/shapes/routeWeights.json'), fitClasses(examples, names));
});
