import type * as Runtime from 'onnxruntime-node';

/** Loads ONNX Runtime. It reads its telemetry switch once, as it loads, so nothing else may import it for values. */
export async function loadRuntime(): Promise<typeof Runtime> {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  return import('onnxruntime-node');
}
