/** The first of some things by a list of tests each, in which an earlier test outweighs all later ones. */
export function firstBy<T>(items: T[], testsOf: (item: T) => (number | boolean)[]): T | undefined {
  const tested = items.map((item) => ({ item, tests: testsOf(item).map(Number) }));
  return tested.sort((a, b) => b.tests.map((value, at) => value - a.tests[at]!).find(Boolean) ?? 0)[0]?.item;
}
