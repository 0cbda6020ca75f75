import assert from 'node:assert/strict';
import { createAccelerator } from '../../src/inference/accelerator';
import type { Device, Provider } from '../../src/inference/device';
import type { Model } from '../../src/inference/model';

interface Behaviour {
  opens?: boolean;
  runs?: boolean;
  milliseconds?: number;
  result?: number;
}

const CPU = { milliseconds: 100, result: 1 };

/** The GPUs here are stand-ins, on a clock of their own. `npm run test:webgpu` runs a real provider. */
async function useDevice(device: Device, gpu: Behaviour) {
  const log: string[] = [];
  let clock = 0;
  const open = (_name: string, provider: Provider): Promise<Model> => {
    const { opens = true, runs = true, milliseconds = 10, result = 1 }: Behaviour = provider === 'cpu' ? CPU : gpu;
    const run = () => {
      clock += milliseconds;
      return runs
        ? Promise.resolve({ out: { data: Float32Array.of(result), dims: [1] } })
        : Promise.reject(new Error('device lost'));
    };
    return opens ? Promise.resolve({ run, release: () => Promise.resolve() }) : Promise.reject(new Error('no adapter'));
  };
  const accelerator = await createAccelerator(
    device,
    { name: 'trial', inputs: () => ({}) },
    { gpus: ['webgpu'], open, log: (line) => log.push(line), now: () => clock },
  );
  const { out } = await (await accelerator.open<'out'>('graph')).run({});
  return { provider: accelerator.provider(), result: out.data[0], log: log.join('\n') };
}

describe('choosing a device', () => {
  it('takes a GPU that agrees with the CPU and is faster', async () => {
    assert.equal((await useDevice('auto', {})).provider, 'webgpu');
  });

  it('keeps to a device that was asked for, however slow', async () => {
    assert.equal((await useDevice('webgpu', { milliseconds: 5000 })).provider, 'webgpu');
  });

  const fallbacks: [string, Device, Behaviour, RegExp][] = [
    ['there is no GPU', 'auto', { opens: false }, /no adapter/],
    ['the GPU is a software driver', 'auto', { milliseconds: 5000 }, /slower/],
    ['the GPU computes something else', 'auto', { result: NaN }, /differ/],
    ['the named device does not open', 'cuda', { opens: false }, /cuda device failed.*no adapter/],
    ['the named device fails in use', 'dml', { runs: false }, /dml device failed.*device lost/],
  ];
  for (const [situation, device, gpu, reason] of fallbacks) {
    it(`answers on the CPU, and logs why, when ${situation}`, async () => {
      const { log, ...outcome } = await useDevice(device, gpu);
      assert.deepEqual(outcome, { provider: 'cpu', result: 1 });
      assert.match(log, reason);
    });
  }
});
