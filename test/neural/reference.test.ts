import assert from 'node:assert/strict';
import { openModel } from '../../src/inference/model';
import { assertNear, reference, referenceInputs } from './reference';
import { MODELS } from '../retrieval/pages';

describe('the shipped graphs, against outputs recorded from PyTorch', () => {
  it('score a pair as the cross-encoder did', async () => {
    const model = await openModel<'logits'>(MODELS, 'crossEncoder.onnx');
    assertNear((await model.run(await referenceInputs())).logits.data, reference.logits, 0.15);
  });

  it('choose an operand as the generator did', async () => {
    const encoder = await openModel<'memory'>(MODELS, 'encoder.onnx');
    const decoder = await openModel<'choices'>(MODELS, 'decoder.onnx');
    const { memory } = await encoder.run(await referenceInputs());
    const roles = { data: Int32Array.from(reference.features, ([role]) => role!), dims: [1, reference.ids.length] };
    const chosen = { data: Int32Array.from(reference.chosen), dims: [1, reference.chosen.length] };
    const { choices } = await decoder.run({ memory, roles, chosen });
    assertNear(choices.data.map(Math.exp), reference.choices, 0.03);
    assert.ok(Math.max(...reference.choices) > 0.1, 'the reference is too flat to tell models apart');
  });
});
