import { encoderInputs } from '../encoding/encoderInputs';
import { ROLE } from '../encoding/token';
import type { GeneratorModels } from '../generation/neural/decode';
import { createAccelerator, type Trial } from '../inference/accelerator';
import type { Device, Provider } from '../inference/device';
import { gpuProviders } from '../inference/gpuProviders';
import { openModel } from '../inference/model';
import { openVocabulary } from '../inference/vocabulary';
import type { RetrieverModels } from '../retrieval/facts';

export interface LocalModels extends RetrieverModels, GeneratorModels {
  provider(): Provider;
}

const CROSS_ENCODER = 'crossEncoder.onnx';

/** Only the two encoders go to a GPU: the other graphs are so small that the trip would cost more than the work. */
export async function openLocalModels(
  folder: string,
  device: Device,
  log: (message: string) => void,
): Promise<LocalModels> {
  const vocabulary = await openVocabulary(folder);
  const token = { id: vocabulary.separator, features: { role: ROLE.question } };
  const trial: Trial = {
    name: CROSS_ENCODER,
    inputs: (tokens) => encoderInputs([Array.from({ length: tokens }, () => token)], vocabulary),
  };
  const accelerator = await createAccelerator(device, trial, {
    gpus: gpuProviders(),
    open: (name, provider) => openModel(folder, name, provider),
    log,
    now: () => performance.now(),
  });
  // Largest first and one at a time, because a graph briefly takes twice its memory as it loads.
  return {
    vocabulary,
    encoder: await accelerator.open('encoder.onnx'),
    crossEncoder: await accelerator.open(CROSS_ENCODER),
    decoder: await openModel(folder, 'decoder.onnx'),
    featureRanker: await openModel(folder, 'featureRanker.onnx'),
    provider: () => accelerator.provider(),
  };
}
