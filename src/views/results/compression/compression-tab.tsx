import type { JSX } from 'preact';
import type { RunHeader } from '../../../run/catalogue.ts';
import { factsOfDataset } from '../../../run/datasets.ts';
import { groupBy } from '../../../run/group-by.ts';
import { spokenName } from '../../../run/rows.ts';
import type { Slice } from '../../../run/slice.ts';
import { valueOf } from '../../../state/resources.ts';
import { formatCores } from '../../../text/format.ts';
import { sortBy } from '../../../text/sorting.ts';
import { familyHue } from '../../../ui/codec-hues.ts';
import { Select } from '../../../ui/controls/choices.tsx';
import { DirectionPicker } from '../../../ui/controls/pickers.tsx';
import { Notices, WhenLoaded } from '../../../ui/notices.tsx';
import { useStore } from '../../../ui/use-store.ts';
import { Frame, ScatterCard, useShown } from '../frame.tsx';
import type { Drawing } from '../scatter.tsx';
import { Families } from './families.tsx';
import { LevelTable } from './level-table.tsx';
import { CODEC_WORK, settingsText, sizeTitle } from './level-text.ts';
import { chooseLevels, compressing, type Levels } from './levels.ts';

const USUAL_CORES = [0.1, 0.5, 1, 2, 4, 8, 16];

function drawingOf(shown: Levels, dataset: Slice): Drawing {
  const { label, noun } = factsOfDataset(dataset);
  const levels = sortBy(compressing(shown), ({ codec }) => codec.level);
  const hollow = levels.some(({ charted }) => charted.estimated)
    ? ' Hollow points rest on a time that was not measured.'
    : '';
  return {
    series: [...groupBy(levels, ({ codec }) => codec.family)].map(([family, own]) => ({
      hue: familyHue(family),
      dots: own.map(({ codec, cost, charted }) => ({
        ns: charted.ns,
        bytes: cost.bytes,
        name: codec.label,
        isNamed: true,
        isEstimate: charted.estimated,
      })),
    })),
    timeTitle: `Time to ${CODEC_WORK[shown.workload.mode]}, per ${noun}`,
    sizeTitle: `Size per ${noun}`,
    caption: {
      title: sizeTitle(shown),
      settings: `${label} · ${settingsText(shown)}. Lower left is better, on logarithmic axes. A line joins one family’s levels.${hollow}`,
    },
  };
}

export function CompressionTab({ run }: { run: RunHeader }): JSX.Element {
  const { settings, choose } = useStore();
  const { cores } = settings.value;
  const { loaded, ...framed } = useShown(run, 'whole');
  const figures = valueOf(loaded);
  const {
    offered = [],
    shown,
    missing,
  } = figures ? chooseLevels(run, figures, settings.value) : {};
  const coreCounts = [...new Set([...USUAL_CORES, cores])].sort((a, b) => a - b);
  const controls = (
    <>
      <DirectionPicker />
      <Select
        label="Crate"
        options={offered.map((row) => ({ value: row.key, label: spokenName(row) }))}
        value={shown?.contender.key ?? ''}
        onChoose={(openRow) => choose({ openRow })}
      />
      <Select
        label="CPU"
        options={coreCounts.map((count) => ({ value: String(count), label: formatCores(count) }))}
        value={String(cores)}
        onChoose={(count) => choose({ cores: Number(count) })}
      />
    </>
  );
  return (
    <Frame run={run} {...framed} controls={controls}>
      <Notices texts={[missing && `“${missing.name}” is not shown. ${missing.reason}`]} />
      <WhenLoaded loaded={loaded} what="the figures">
        {(dataset) =>
          shown && compressing(shown).length > 0 ? (
            <div class="level-cards">
              <ScatterCard drawing={drawingOf(shown, dataset)} />
              <LevelTable run={run} dataset={dataset} shown={shown} />
            </div>
          ) : (
            <p class="card empty">This run has no usable figures with compression here.</p>
          )
        }
      </WhenLoaded>
      <Families run={run} />
    </Frame>
  );
}
