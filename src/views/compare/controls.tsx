import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Report } from '../../compare/report.ts';
import type { RunListing } from '../../run/catalogue.ts';
import { findLocalRun } from '../../state/local/local-runs.ts';
import { runLabels } from '../../text/run-names.ts';
import { Checkbox } from '../../ui/controls/choices.tsx';
import { CrateFilter } from '../../ui/controls/filters.tsx';
import { BatchPicker, DatasetPicker } from '../../ui/controls/pickers.tsx';
import { ExportButtons } from '../../ui/export.tsx';
import { useStore } from '../../ui/use-store.ts';
import { comparisonCsv, comparisonMarkdown } from './sheet-export.ts';
import { selectScope } from './select.ts';
import type { Sheet } from './sheet.ts';

interface PickersProps {
  baseId: string;
  runId: string;
  runs: readonly RunListing[];
}

export function RunPickers({ baseId, runId, runs }: PickersProps): JSX.Element {
  const { choose, resources } = useStore();
  const labels = useMemo(() => runLabels(runs), [runs]);
  const swap = (): void => choose({ run: baseId, baseRun: runId });
  const picker = (name: string, key: 'run' | 'baseRun', id: string, other: string): JSX.Element => (
    <label class="field">
      <span class="control-name">{name}</span>
      <select
        class="input"
        value={id}
        onChange={({ currentTarget: { value } }) =>
          value === other ? swap() : choose({ [key]: value, sameMachine: false })
        }
      >
        {runs.map((listing) => (
          <option key={listing.id} value={listing.id}>
            {findLocalRun(listing.id, resources)?.label ?? labels.get(listing.id)}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <section class="results-toolbar compare-runs" aria-label="Runs to compare">
      {picker('Base', 'baseRun', baseId, runId)}
      {picker('Compared', 'run', runId, baseId)}
      <button type="button" class="button" onClick={swap}>
        Swap
      </button>
    </section>
  );
}

interface ToolbarProps {
  sheet: Sheet;
  /** Absent while the sheet is the last one shown, and its successor loads. */
  report: Report | undefined;
}

export function Toolbar({ sheet, report }: ToolbarProps): JSX.Element {
  const { choose, settings } = useStore();
  const { base, run, scope, comparison } = sheet;
  return (
    <section class="results-toolbar" aria-label="Settings">
      <DatasetPicker
        legend="Data set"
        hideLegend
        run={{ ...run, datasets: scope.shared }}
        current={report ? scope.dataset : (selectScope(sheet, settings.value) ?? scope).dataset}
      />
      {scope.batches.length > 1 && <BatchPicker offered={scope.batches} isInline />}
      <select
        class="input"
        aria-label="Measurement"
        value={sheet.chosen?.measurement ?? ''}
        onChange={({ currentTarget }) =>
          choose({ measurement: currentTarget.value || null, compareSort: null })
        }
      >
        <option value="">
          All measurements
          {comparison.measures.some(({ isOtherLevel }) => isOtherLevel) && ', at usual levels'}
        </option>
        {comparison.measures.map(({ measurement, label }) => (
          <option key={measurement} value={measurement}>
            {label}
          </option>
        ))}
      </select>
      {!(base.machine.cpu && run.machine.cpu) &&
        (comparison.obstacles.times === 'unrecorded-cpu' || settings.value.sameMachine) && (
          <Checkbox
            label="Both ran on the same machine"
            checked={settings.value.sameMachine}
            onToggle={(sameMachine) => choose({ sameMachine, relative: false })}
          />
        )}
      {(comparison.obstacles.times || sheet.isRelative) && (
        <Checkbox
          label="Relative to each run’s geometric mean"
          checked={sheet.isRelative}
          onToggle={(relative) => choose({ relative })}
        />
      )}
      <div class="results-tools">
        <CrateFilter />
        {report && (
          <ExportButtons
            fileStem={`wirerate-${base.name ?? base.id}-to-${run.name ?? run.id}-${scope.dataset.id}`}
            csv={() => comparisonCsv(sheet)}
            markdown={() => comparisonMarkdown(report, sheet)}
          />
        )}
      </div>
    </section>
  );
}
