/** How a caller follows and stops work that takes a while. */
export interface Task {
  signal?: AbortSignal;
  /** `fraction` runs from 0 to 1 where the total is known. */
  progress?: (message: string, fraction?: number) => void;
}
