// The page imports data/datasets.json unchecked, which keeps zod out of its bundle.
import * as z from 'zod/mini';
import { repeats } from '../results/check-run.ts';
import type { DatasetFacts } from '../results/datasets.ts';
import { namingFile, parseOrRefuse, refuse } from '../results/problems.ts';

const text = z.string().check(z.trim(), z.minLength(1));

const factsSchema: z.ZodMiniType<DatasetFacts[]> = z.array(
  z.strictObject({
    id: text,
    label: text,
    noun: text,
    plural: text,
    messages: z.int().check(z.positive()),
    summary: text,
    description: text,
    reads: text,
  }),
);

/** Throws a BadFileError with the path of each bad value and what was expected. */
export function checkDatasetFacts(value: unknown): void {
  namingFile('data/datasets.json', () => {
    const problems = [...repeats(parseOrRefuse(factsSchema, value), ({ id }) => id, [])];
    if (problems.length > 0) refuse(problems);
  });
}
