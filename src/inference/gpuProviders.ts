import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Provider } from './device';

const GPU_DEVICE_FILES = ['/dev/dri/renderD128', '/dev/nvidia0', '/dev/dxg'];

/** What `auto` tries on this machine, most promising first. */
export function gpuProviders(): Provider[] {
  if (process.platform === 'win32') return ['dml', 'webgpu'];
  if (process.platform === 'darwin') return ['webgpu', 'coreml'];
  // A provider that cannot start writes to standard error from native code, so hopeless ones are not tried.
  if (!GPU_DEVICE_FILES.some((path) => existsSync(path))) return [];
  return existsSync(join(runtimeFolder(), 'libonnxruntime_providers_cuda.so')) ? ['cuda', 'webgpu'] : ['webgpu'];
}

function runtimeFolder(): string {
  return join(dirname(require.resolve('onnxruntime-node')), '..', 'bin', 'napi-v6', process.platform, process.arch);
}
