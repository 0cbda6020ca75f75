import type { GeneratorModels } from '../generation/neural/decode';
import { createAccelerator } from '../inference/accelerator';
import { crashRecordIn } from '../inference/crashRecord';
import type { Device, Provider } from '../inference/device';
import { gpuProviders } from '../inference/gpuProviders';
import { IN_BACKGROUND, openModel, type Inputs } from '../inference/model';
import type { Trial } from '../inference/trial';
import { openVocabulary, type Vocabulary } from '../inference/vocabulary';
import { encoderInputs } from '../retrieval/encoding/encoderInputs';
import { ROLE } from '../retrieval/encoding/token';
import type { RetrieverModels } from '../retrieval/facts';

export interface LocalModels extends RetrieverModels, GeneratorModels {
  provider(): Provider;
}

const ENCODER = 'encoder.onnx';
const CROSS_ENCODER = 'crossEncoder.onnx';

/** Only the two encoders go to a GPU: the other graphs are so small that the trip would cost more than the work. */
export async function openLocalModels(
  folder: string,
  device: Device,
  log: (message: string) => void,
  deviceNotes?: string,
): Promise<LocalModels> {
  const loading = openVocabulary(folder);
  const trial: Trial = { name: CROSS_ENCODER, inputs: async (tokens) => trialInputs(tokens, await loading) };
  const choosing = createAccelerator(device, trial, {
    gpus: gpuProviders(),
    open: (name, provider) =>
      openModel(folder, name, provider, name === ENCODER && provider === 'cpu' ? IN_BACKGROUND : {}),
    log,
    now: () => performance.now(),
    crashes: deviceNotes === undefined ? undefined : crashRecordIn(deviceNotes),
  });
  // The largest graph loads in the background, and starts at once, so that a filing can be read meanwhile. The others
  // do not, because each thread keeps the memory that a graph briefly needs as it loads.
  const [vocabulary, accelerator, encoder] = await Promise.all([
    loading,
    choosing,
    choosing.then((chosen) => chosen.open(ENCODER)),
  ]);
  return {
    vocabulary,
    encoder,
    crossEncoder: await accelerator.open(CROSS_ENCODER),
    decoder: await openModel(folder, 'decoder.onnx'),
    featureRanker: await openModel(folder, 'featureRanker.onnx'),
    provider: () => accelerator.provider(),
  };
}

function trialInputs(tokens: number, vocabulary: Vocabulary): Inputs {
  const token = { id: vocabulary.separator, features: { role: ROLE.question } };
  return encoderInputs([Array.from({ length: tokens }, () => token)], vocabulary);
}
