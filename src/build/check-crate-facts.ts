import { crateFactsSchema } from '../results/crate-facts-schema.ts';
import { namingFile, parseOrRefuse, refuse, type Problem } from '../results/problems.ts';
import { compareVersions } from '../results/versions.ts';

/** Throws a BadFileError with the path of each bad value and what was expected. */
export function checkCrateFacts(value: unknown): void {
  namingFile('data/crates.json', () => {
    const records = parseOrRefuse(crateFactsSchema, value);
    const problems = records.flatMap(({ entries, from, below }, index): Problem[] => {
      if (compareVersions(from, below) >= 0) {
        return [{ path: [index, 'below'], message: `expected a version above ${from}` }];
      }
      const first = records.findIndex(
        (other) =>
          other.entries.some((name) => entries.includes(name)) &&
          compareVersions(other.from, below) < 0 &&
          compareVersions(from, other.below) < 0,
      );
      const message = `expected versions that item ${first} does not cover`;
      return first < index ? [{ path: [index, 'from'], message }] : [];
    });
    if (problems.length > 0) refuse(problems);
  });
}
