import assert from 'node:assert/strict';
import fc from 'fast-check';
import { targetsOf } from '../../research/inputs/targets';
import { TokenTable } from '../../research/inputs/tokenTable';
import { beamSearch } from '../../src/generation/neural/beamSearch';
import { generatorInput } from '../../src/generation/neural/generatorInput';
import {
  ABSENT,
  END,
  FORMS,
  grammarOf,
  operationChoice,
  programOf,
  SYMBOLS,
} from '../../src/generation/neural/symbols';
import { openVocabulary } from '../../src/inference/vocabulary';
import { checkForm } from '../../src/program/execute';
import type { Segment } from '../../src/retrieval/encoding/token';
import { MODELS, page, queryOn } from '../retrieval/pages';

describe('decoding', () => {
  let input: Segment;
  before(async () => {
    const facts = page.facts.map((fact) => ({ fact, score: 1 }));
    input = generatorInput(facts, [], { query: queryOn('sales in 2024'), vocabulary: await openVocabulary(MODELS) });
  });

  /** Follows the grammar at random, and ends when the picks run out. */
  function walk(picks: number[]) {
    const allowed = grammarOf(input, true);
    const chosen: number[] = [];
    for (;;) {
      const options = allowed(chosen).filter((choice) => choice !== ABSENT);
      const pick = picks[chosen.length];
      const choice = pick === undefined && options.includes(END) ? END : options[(pick ?? 0) % options.length]!;
      if (choice === END) return chosen;
      chosen.push(choice);
    }
  }
  const forEveryWalk = (check: (chosen: number[]) => void) =>
    fc.assert(
      fc.property(fc.array(fc.nat(999), { maxLength: 40, size: 'max' }), (picks) => check(walk(picks))),
      { seed: 1 },
    );

  it('allows only well-formed programs', () => {
    forEveryWalk((chosen) => assert.doesNotThrow(() => checkForm(programOf(chosen, input))));
  });

  it('trains on the very choices that it reads a program from', () => {
    const table = new TokenTable(0);
    table.add(input);
    forEveryWalk((chosen) => {
      const choices = targetsOf(programOf(chosen, input), table).map((target) =>
        typeof target === 'number' ? target : SYMBOLS + FORMS * target.places[0]! + target.form,
      );
      assert.deepEqual(choices, [...chosen, END]);
    });
  });

  it('offers neither a lookup nor an absence on FinQA', () => {
    const first = grammarOf(input, false)([]);
    assert.ok(first.includes(operationChoice('add')));
    assert.ok(!first.includes(ABSENT) && !first.includes(operationChoice('lookup')));
  });

  it('finds the likeliest sequence where the likeliest first choice misleads', async () => {
    const chances: Record<string, Record<number, number>> = { '': { 4: 0.6, 5: 0.4 }, '4': { [END]: 0.5, 6: 0.5 } };
    const after = (chosen: number[]) => chances[chosen.join()] ?? { [END]: 1 };
    const beams = await beamSearch(
      (chosen) => Object.keys(after(chosen)).map(Number),
      (prefixes) =>
        Promise.resolve(
          prefixes.map((prefix) =>
            Float32Array.from({ length: 7 }, (_, choice) => Math.log(after(prefix)[choice] ?? 0)),
          ),
        ),
    );
    assert.deepEqual(beams[0]?.chosen, [5, END]);
    assert.deepEqual(
      beams.map((beam) => Math.exp(beam.logProbability).toFixed(2)),
      ['0.40', '0.30', '0.30'],
    );
  });
});
