// Looks up data/who-uses.json: which well-known programs depend on a crate directly.
import survey from '../../data/who-uses.json' with { type: 'json' };
import type { CrateFacts } from './facts-schema.ts';

export interface SurveyedProgram {
  repository: string;
  commit: string;
  date: string;
  from: string;
  /** Versions, or requirements where there was no lockfile, by crate. */
  direct: Record<string, string[] | undefined>;
}

export const SURVEY = survey as Omit<typeof survey, 'programs'> & { programs: SurveyedProgram[] };

/** Crates whose major versions from this one on are another library under the same name. */
const REWRITTEN_AT = new Map([
  ['bincode', 2],
  ['protobuf', 4],
]);

/** The most starred first. */
export function programsUsing({ crate, from }: Pick<CrateFacts, 'crate' | 'from'>): string[] {
  const isRewritten = (version: string): boolean =>
    Number(/\d+/.exec(version)?.[0]) >= (REWRITTEN_AT.get(crate) ?? Infinity);
  return SURVEY.programs
    .filter(
      ({ direct }) =>
        Object.hasOwn(direct, crate) &&
        direct[crate]?.some((it) => isRewritten(it) === isRewritten(from)),
    )
    .map(({ repository }) => repository);
}
