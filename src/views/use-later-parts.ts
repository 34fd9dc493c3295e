import { valueOf, type Loaded, type Resources } from '../state/resources.ts';
import { useStore } from '../ui/use-store.ts';
import type * as LaterParts from './later-parts.ts';

export const LATER_PARTS = 'later parts';

export const loadLaterParts = (resources: Resources): Loaded<typeof LaterParts> =>
  resources.chunk(LATER_PARTS, () => import('./later-parts.ts'));

/** Undefined in a link's first frame, and until they have loaded. The shell reports a failure. */
export function useLaterParts(): typeof LaterParts | undefined {
  const { resources, isFirstFrame } = useStore();
  return isFirstFrame.value ? undefined : valueOf(loadLaterParts(resources));
}
