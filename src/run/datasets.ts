import knownDatasets from '../../data/datasets.json' with { type: 'json' };
import type { Dataset } from './schema.ts';

export interface Origin {
  isReal: boolean;
  /** The facts hold only for data from these generators: anyone may call a data set "flights". */
  generators: string[];
}

/** What the site knows about a data set, whichever run measured it. */
export interface DatasetFacts {
  id: string;
  label: string;
  noun: string;
  plural: string;
  /** Messages in a batch, for upstream's files, which do not state it. */
  messages: number | null;
  summary: string;
  /** The fields that the "read" measurement loads from each message. */
  reads: string;
  origin?: Origin;
}

/** A user's data set that only shares a known one's id takes nothing from it. */
export function factsOfDataset({ id, generator }: Pick<Dataset, 'id' | 'generator'>): DatasetFacts {
  return (
    knownDatasets.find((it) => it.id === id && it.origin.generators.includes(generator)) ?? {
      id,
      label: id,
      noun: 'message',
      plural: 'messages',
      messages: null,
      summary: 'A data set that Wirerate does not know',
      reads: 'a few fields',
    }
  );
}

/** Known data sets in their usual order, then the others as they came. */
export function inDisplayOrder<T extends { id: string }>(datasets: readonly T[]): T[] {
  const position = (id: string): number => {
    const index = knownDatasets.findIndex((dataset) => dataset.id === id);
    return index < 0 ? knownDatasets.length : index;
  };
  return datasets.toSorted((a, b) => position(a.id) - position(b.id));
}
