import type * as Runtime from 'onnxruntime-node';
import { Refusal } from '../refusal';

/** What ONNX Runtime's binary needs of each system, which the loader's own message never says. */
const REQUIREMENTS: Partial<Record<NodeJS.Platform, string>> = {
  win32:
    'On Windows they need the Microsoft Visual C++ Redistributable. Install the latest one from Microsoft, and start Tickmark again.',
  darwin: 'On a Mac they need macOS 14 or later.',
};

/** Loads ONNX Runtime. It reads its telemetry switch once, as it loads, so nothing else may import it for values. */
export async function loadRuntime(): Promise<typeof Runtime> {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  try {
    return await import('onnxruntime-node');
  } catch (error) {
    throw explained(error, process.platform);
  }
}

/** A failure to load the binary, as something that the user can put right. Any other error is left as it is. */
export function explained(error: unknown, platform: NodeJS.Platform): unknown {
  const requirement = REQUIREMENTS[platform];
  return requirement && (error as NodeJS.ErrnoException).code === 'ERR_DLOPEN_FAILED'
    ? new Refusal(`Tickmark's models cannot start. ${requirement}`, { cause: error })
    : error;
}
