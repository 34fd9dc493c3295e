import type { JSX } from 'preact';
import type { MeasureGroup } from '../../model/measure-groups.ts';
import { toggled } from '../../model/row-filter.ts';
import { Checkbox, Chips } from '../../ui/choices.tsx';
import { useStore } from '../../ui/use-store.ts';
import type { Sheet, SheetTable } from './sheet.ts';

const GROUP_LABELS: Record<MeasureGroup, string> = {
  time: 'Times',
  size: 'Sizes',
  compress: 'Compress times',
  decompress: 'Decompress times',
  memory: 'Memory',
  other: 'Other',
  'zero-copy': 'Zero-copy',
};

export function ColumnPicker({ table, sheet }: { table: SheetTable; sheet: Sheet }): JSX.Element {
  const { settings, choose } = useStore();
  const { offered, shown } = sheet.groups;
  function toggle(group: MeasureGroup): void {
    // A sorted column always shows, so hiding its group ends that sort.
    const resultsSort = table.charted.group === group ? null : settings.value.resultsSort;
    choose({ columnGroups: toggled(shown, group), resultsSort });
  }
  return (
    <>
      <Chips
        legend="Columns"
        hideLegend
        options={offered.map((value) => ({ value, label: GROUP_LABELS[value] }))}
        values={shown}
        keepOne
        onToggle={toggle}
      />
      {sheet.run.harness.intervals && (
        <Checkbox
          label="Show intervals"
          checked={settings.value.showsIntervals}
          onToggle={(showsIntervals) => choose({ showsIntervals })}
        />
      )}
    </>
  );
}
