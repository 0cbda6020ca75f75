/** Input that Tickmark declines, with a one-line reason fit to show. The command line exits with 2 on it. */
export class Refusal extends Error {
  override name = 'Refusal';
}
