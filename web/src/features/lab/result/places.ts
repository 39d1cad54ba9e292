/** The place of each of some results, which come best first. Those that read the same share one. */
export function placesOf(results: readonly string[]): number[] {
  return results.map((result) => results.indexOf(result) + 1);
}
