import type { InferenceSession, Tensor } from 'onnxruntime-node';
import type { Provider } from './device';
import { modelFile } from './modelFile';
import { loadRuntime } from './runtime';

export interface Input {
  data: Float32Array | Int32Array;
  dims: readonly number[];
}

export type Inputs = Record<string, Input>;
export type Outputs<Name extends string> = Record<Name, { data: Float32Array; dims: readonly number[] }>;

/** One ONNX graph, with plain arrays in and out. */
export interface Model<Output extends string = string> {
  run(inputs: Inputs): Promise<Outputs<Output>>;
  release(): Promise<void>;
}

const ERRORS_ONLY = 3;
const THREADS = {
  // Each graph has its own threads, which would otherwise spin on cores that the next graph needs.
  force_spinning_stop: '1',
  // A new graph's threads would otherwise spin for 50 ms before they first sleep.
  intra_op: { spin_duration_us: '1000' },
};

/** Expands the 8-bit weights on each run instead of once: the same results, later, from a quarter of the memory. */
export const COMPACT: InferenceSession.SessionOptions = {
  extra: { session: { ...THREADS, qdq_matmulnbits_accuracy_level: '1' } },
};

/**
 * The binding loads a graph on another thread only when it has this callback to serve, and otherwise blocks ours for
 * up to a second. Our graphs have no external data, so it is never called.
 */
export const IN_BACKGROUND: InferenceSession.SessionOptions = {
  epContextDataRead: { callback: () => new Uint8Array(), maxDataSize: 1 },
};

export async function openModel<Output extends string>(
  folder: string,
  name: string,
  provider: Provider = 'cpu',
  options: InferenceSession.SessionOptions = {},
): Promise<Model<Output>> {
  const runtime = await loadRuntime();
  const session = await runtime.InferenceSession.create(modelFile(folder, name), {
    executionProviders: [provider],
    logSeverityLevel: ERRORS_ONLY,
    // Every input has another length, so pooled memory would only pile up.
    enableCpuMemArena: false,
    enableMemPattern: false,
    // Expands the 8-bit weights once, as the graph loads. Integer products are slower, and not on every provider.
    extra: { session: { ...THREADS, disable_quant_qdq: '1' } },
    ...options,
  });
  const tensorOf = ({ data, dims }: Input): Tensor =>
    data instanceof Int32Array ? new runtime.Tensor('int32', data, dims) : new runtime.Tensor('float32', data, dims);

  return {
    async run(inputs) {
      const feeds = Object.fromEntries(Object.entries(inputs).map(([key, input]) => [key, tensorOf(input)]));
      return (await session.run(feeds)) as unknown as Outputs<Output>;
    },
    release: () => session.release(),
  };
}
