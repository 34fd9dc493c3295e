// Which compressions may compete: families by their chips, and a level of each if it is to be fixed.
import type { JSX } from 'preact';
import { codecMeets } from '../../ranking/filters.ts';
import { allowedCodecs, usableCodecs, type Ranking } from '../../ranking/ranking.ts';
import { codecsOf, type Codec } from '../../run/codecs.ts';
import { groupBy } from '../../run/group-by.ts';
import { codecsSetting } from '../../state/selection.ts';
import { formatList } from '../../text/format.ts';
import { useStore } from '../use-store.ts';
import { Chips } from './choices.tsx';

interface Family {
  name: string;
  levels: Codec[];
  /** Those of its levels that may compete now. */
  chosen: Codec[];
  isBarred: boolean;
  /** Allows just these of its levels. */
  allow: (levels: readonly Codec[]) => void;
}

export function useFamilies({ run, offeredCodecs: offered }: Ranking): Family[] {
  const { settings, choose } = useStore();
  const all = codecsOf(run);
  // Not the ranking's own choice, which lags while another data set loads.
  const usable = usableCodecs(run, settings.value, offered);
  // Those that this batch lacks keep their state, for when another is chosen.
  const kept = [
    ...allowedCodecs(settings.value.codecs, offered),
    ...usable,
    ...(settings.value.codecs ?? all.map(({ id }) => id)).filter((id) => !offered.includes(id)),
  ];
  return [...groupBy(all, ({ family }) => family)].flatMap(([name, members]) => {
    const levels = members.filter(({ id }) => offered.includes(id));
    const others = kept.filter((id) => !members.some((member) => member.id === id));
    const family = {
      name,
      levels,
      chosen: levels.filter(({ id }) => usable.includes(id)),
      isBarred: !levels.some((codec) => codecMeets(codec, settings.value)),
      allow(some: readonly Codec[]): void {
        const ids = (some.length === levels.length ? members : some).map(({ id }) => id);
        choose({ codecs: codecsSetting([...others, ...ids], run) });
      },
    };
    return levels.length > 0 ? family : [];
  });
}

function chipLabel({ name, levels, chosen }: Family): string {
  const isFixed = chosen.length > 0 && chosen.length < levels.length;
  return isFixed ? `${name} ${chosen.map(({ level }) => level).join(', ')}` : name;
}

export function CompressionChips({ ranking }: { ranking: Ranking }): JSX.Element {
  const families = useFamilies(ranking);
  const barred = families.filter(({ isBarred }) => isBarred).map(({ name }) => name);
  return (
    <Chips
      legend="Compression allowed"
      options={families
        .filter(({ isBarred }) => !isBarred)
        .map((family) => ({ value: family.name, label: chipLabel(family) }))}
      values={families.filter(({ chosen }) => chosen.length > 0).map(({ name }) => name)}
      keepOne
      hint={barred.length > 0 && `Your requirements rule out ${formatList(barred)}.`}
      onToggle={(toggled) => {
        const family = families.find(({ name }) => name === toggled);
        family?.allow(family.chosen.length > 0 ? [] : family.levels);
      }}
    />
  );
}
