"""Trains Tickmark's models on inputs that the TypeScript code prepares, and exports them to ONNX."""
