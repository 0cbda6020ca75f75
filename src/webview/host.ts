/** A page's line to the extension. */
export interface Host<Sent, Received, Kept = never> {
  send: (message: Sent) => void;
  onMessage: (handle: (message: Received) => void) => void;
  /** What the editor hands back to the page after a window reload. */
  kept: () => Kept | undefined;
  keep: (state: Kept) => void;
}

declare function acquireVsCodeApi<Sent, Kept>(): {
  postMessage(message: Sent): void;
  getState(): Kept | undefined;
  setState(state: Kept): void;
};

/** The editor allows this once for each page. */
export function connectToHost<Sent, Received, Kept = never>(): Host<Sent, Received, Kept> {
  const editor = acquireVsCodeApi<Sent, Kept>();
  return {
    send: (message) => editor.postMessage(message),
    onMessage: (handle) => window.addEventListener('message', ({ data }: MessageEvent<Received>) => handle(data)),
    kept: () => editor.getState(),
    keep: (state) => editor.setState(state),
  };
}
