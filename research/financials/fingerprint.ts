import { createHash } from 'node:crypto';
import { readFilingText } from '../../src/filing/read';
import { Financials } from '../../src/financials/financials';
import { itemsOf } from '../../src/financials/items';
import { namesOf } from '../../src/financials/members/names';
import { Candidates } from '../../src/financials/model/candidates';
import type { Add } from '../../src/financials/model/linear';
import type { Model, Stages } from '../../src/financials/model/model';
import { Predictions } from '../../src/financials/model/predictions';
import { splitsOn } from '../../src/financials/model/split';
import { Printed } from '../../src/financials/printed';
import { createGlossary } from '../../src/glossary/glossary';

const SPECIMEN = `# Consolidated Statements of Income

(In millions, except per share amounts)

| | 2024 | 2023 |
|---|---|---|
| Revenues | $9,412 | $8,731 |
| Cost of revenues | 6,105 | 5,842 |
| Income before income taxes | 3,307 | 2,889 |
| Provision for income taxes | (694) | (611) |
| Net income | $2,613 | $2,278 |
| Diluted earnings per share | $4.17 | $3.58 |

# Note 9. Segments

Our two reportable segments are Pumps and Valves. Revenues of Pumps were $5,871 million in 2024.

Revenues by segment and region were as follows (in millions):

| 2024 | Pumps | Valves | Total |
|---|---|---|---|
| United States | $3,514 | $2,108 | $5,622 |
| Europe | 2,357 | 1,433 | 3,790 |
| Total revenues | $5,871 | $3,541 | $9,412 |
`;

function digestOf(describe: (add: Add) => void): string {
  const features = new Set<string>();
  describe((name, _value, word) => features.add(`${name}\t${word ?? ''}`));
  return createHash('sha256')
    .update([...features].sort().join('\n'))
    .digest('hex')
    .slice(0, 12);
}

/** For each stage, a digest of its features on one small filing. The weights keep it, so that a test can tell if they are stale. */
export function fingerprintsOf(model: Model): Stages<string> {
  const glossary = createGlossary();
  const printed = new Printed(readFilingText(SPECIMEN, 'specimen.md'));
  const predictions = new Predictions(printed, itemsOf(glossary), model);
  const financials = new Financials(printed.filing, glossary, model);
  const { series } = printed;
  return {
    wording: digestOf((add) => series.forEach((each) => predictions.firstLook.describe(add, each))),
    context: digestOf((add) =>
      series.flatMap((each) => predictions.secondLook.options(each)).forEach(({ describe }) => describe(add)),
    ),
    whole: digestOf((add) => series.forEach((each) => predictions.parts.describeWhole(add, each))),
    member: digestOf((add) =>
      series.forEach((each) => namesOf(each).forEach((name) => predictions.parts.describeName(add, each, name))),
    ),
    polarity: digestOf((add) => series.forEach((each) => predictions.describePolarity(add, each))),
    choice: digestOf((add) =>
      new Candidates(printed, itemsOf(glossary), predictions)
        .options(glossary.lookup('revenue')!, { fiscalYear: 2024 })
        .forEach(({ describe }) => describe(add)),
    ),
    split: digestOf((add) =>
      splitsOn('region', financials.draftsOf(glossary.lookup('revenue')!), financials.predictions).forEach(
        ({ describe }) => describe(add),
      ),
    ),
  };
}
