export const DEVICES = ['auto', 'cpu', 'webgpu', 'dml', 'coreml', 'cuda'] as const;

export type Device = (typeof DEVICES)[number];

/** An ONNX Runtime execution provider. */
export type Provider = Exclude<Device, 'auto'>;

const GPU_PROVIDERS: Partial<Record<NodeJS.Platform, Provider[]>> = {
  linux: ['cuda', 'webgpu'],
  win32: ['dml', 'webgpu'],
  darwin: ['webgpu', 'coreml'],
};

/** What `auto` tries on this platform, most promising first. */
export function gpuProviders(): Provider[] {
  return GPU_PROVIDERS[process.platform] ?? [];
}
