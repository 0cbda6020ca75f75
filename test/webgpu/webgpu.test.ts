import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createEngine } from '../../src/engine/engine';
import { openModel } from '../../src/inference/model';
import { useFolder } from '../cli/tickmark';
import { referenceInputs } from '../neural/reference';
import { MODELS, page } from '../retrieval/pages';

// Chromium's software Vulkan driver stands in for a GPU. It checks results, and is so slow that the filing is one page.
process.env.VK_ICD_FILENAMES ??= '/usr/lib/chromium/vk_swiftshader_icd.json';

const WITH_MODELS = { thorough: true };

interface ProfileEvent {
  args?: { op_name?: string; provider?: string };
}

describe('the shipped models on WebGPU', function () {
  this.timeout(25 * 60_000);
  const pathTo = useFolder();

  for (const graph of ['crossEncoder.onnx', 'encoder.onnx']) {
    it(`run every matrix product of ${graph} on that provider`, async () => {
      const profileFilePrefix = pathTo(graph);
      const model = await openModel(MODELS, graph, 'webgpu', { enableProfiling: true, profileFilePrefix });
      await model.run(await referenceInputs());
      await model.release();

      const folder = dirname(profileFilePrefix);
      const profile = readdirSync(folder).find((name) => name.startsWith(graph))!;
      const events = JSON.parse(readFileSync(join(folder, profile), 'utf8')) as ProfileEvent[];
      const products = events.filter(({ args }) => args?.provider && /MatMul|Gemm/.test(args.op_name ?? ''));
      assert.ok(products.length > 30);
      assert.deepEqual([...new Set(products.map(({ args }) => args?.provider))], ['WebGpuExecutionProvider']);
    });
  }

  it("give the CPU's answers", async () => {
    const cpu = createEngine({ models: MODELS, device: 'cpu' });
    const gpu = createEngine({ models: MODELS, device: 'webgpu' });
    for (const question of ['What was the change in net income from 2023 to 2024?', 'Advertising cost in 2023']) {
      const [expected, actual] = [
        await cpu.ask(page, question, WITH_MODELS),
        await gpu.ask(page, question, WITH_MODELS),
      ];
      assert.deepEqual([actual.status, actual.program], [expected.status, expected.program]);
      assert.ok(Math.abs(actual.confidence - expected.confidence) < 0.01);
      assert.deepEqual(
        actual.facts.slice(0, 3).map(({ id }) => id),
        expected.facts.slice(0, 3).map(({ id }) => id),
      );
    }
    assert.equal(await gpu.device(), 'webgpu');
  });
});
