import assert from 'node:assert/strict';
import { cpSync, readdirSync, utimesSync } from 'node:fs';
import { createAccelerator } from '../../src/inference/accelerator';
import { crashRecordIn, type CrashRecord } from '../../src/inference/crashRecord';
import type { Device, Provider } from '../../src/inference/device';
import type { Inputs, Model } from '../../src/inference/model';
import { useFolder } from '../cli/tickmark';

interface Behaviour {
  opens?: boolean;
  runs?: boolean;
  milliseconds?: number;
  result?: number;
  /** What the first run at each length costs besides. */
  compiling?: number;
  onRun?: () => void;
}

const CPU = { milliseconds: 100, result: 1 };

/** The GPUs here are stand-ins, on a clock of their own. `npm run test:webgpu` runs a real provider. */
async function useDevice(device: Device, gpu: Behaviour, crashes?: CrashRecord) {
  const log: string[] = [];
  let clock = 0;
  const open = (_name: string, provider: Provider): Promise<Model> => {
    const {
      opens = true,
      runs = true,
      milliseconds = 10,
      result = 1,
      compiling = 0,
      onRun,
    }: Behaviour = provider === 'cpu' ? CPU : gpu;
    const compiled = new Set<unknown>();
    const run = ({ words }: Inputs) => {
      onRun?.();
      clock += milliseconds + (compiled.has(words?.dims[0]) ? 0 : compiling);
      compiled.add(words?.dims[0]);
      return runs
        ? Promise.resolve({ out: { data: Float32Array.of(result), dims: [1] } })
        : Promise.reject(new Error('device lost'));
    };
    return opens ? Promise.resolve({ run, release: () => Promise.resolve() }) : Promise.reject(new Error('no adapter'));
  };
  const accelerator = await createAccelerator(
    device,
    { name: 'trial', inputs: (tokens) => ({ words: { data: new Float32Array(), dims: [tokens] } }) },
    { gpus: ['webgpu'], open, log: (line) => log.push(line), now: () => clock, crashes },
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
    ['the GPU is fast only at a length that it has met', 'auto', { compiling: 400 }, /no faster/],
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

describe('a GPU driver that ends the process', () => {
  const pathOf = useFolder();
  const start = (device: Device, folder: string, gpu: Behaviour = {}) =>
    useDevice(device, gpu, crashRecordIn(pathOf(folder)));

  /** Leaves in a folder what would be on disk had the process ended during the GPU's first run. */
  async function crashInto(folder: string): Promise<void> {
    await start('auto', 'live', { onRun: () => cpSync(pathOf('live'), pathOf(folder), { recursive: true }) });
  }

  it('leaves no mark when all goes well, or fails in the ordinary way', async () => {
    await start('auto', 'well');
    await start('auto', 'well', { runs: false });
    assert.deepEqual(readdirSync(pathOf('well')), []);
  });

  it('is not tried again by auto, until it has worked when chosen by name', async () => {
    await crashInto('crashed');
    const { provider, log } = await start('auto', 'crashed', { onRun: () => assert.fail() });
    assert.equal(provider, 'cpu');
    assert.match(log, /stopped while it last tried it/);
    await start('webgpu', 'crashed');
    assert.equal((await start('auto', 'crashed')).provider, 'webgpu');
  });

  it('is tried again long afterwards', async () => {
    await crashInto('old');
    utimesSync(pathOf('old/trying-webgpu'), 0, 0);
    assert.equal((await start('auto', 'old')).provider, 'webgpu');
  });
});
