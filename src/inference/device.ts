export const DEVICES = ['auto', 'cpu', 'webgpu', 'dml', 'coreml', 'cuda'] as const;

export type Device = (typeof DEVICES)[number];

/** An ONNX Runtime execution provider. */
export type Provider = Exclude<Device, 'auto'>;
