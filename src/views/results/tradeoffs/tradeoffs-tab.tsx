import type { JSX } from 'preact';
import type { RunHeader } from '../../../run/catalogue.ts';
import { NO_CODEC } from '../../../run/codecs.ts';
import { valueOf } from '../../../state/resources.ts';
import { Select } from '../../../ui/controls/choices.tsx';
import { DirectionPicker } from '../../../ui/controls/pickers.tsx';
import { Notices, WhenLoaded } from '../../../ui/notices.tsx';
import { useStore } from '../../../ui/use-store.ts';
import { FoldedSettings, Frame, ScatterCard, useShown } from '../frame.tsx';
import { drawingOf, plotOf } from './plot.ts';
import { PointTable } from './point-table.tsx';

export function TradeOffsTab({ run }: { run: RunHeader }): JSX.Element {
  const { settings, choose } = useStore();
  const { loaded, ...shown } = useShown(run, 'ranking');
  const dataset = valueOf(loaded);
  const plot = dataset && plotOf(run, dataset, settings.value);
  const controls = (
    <>
      <DirectionPicker />
      {plot && (
        <Select
          label="Compression"
          options={plot.offeredCodecs.map(({ id, label }) => ({ value: id, label }))}
          value={plot.codec.id}
          onChoose={(codec) => choose({ tradeoffCodec: codec === NO_CODEC ? null : codec })}
        />
      )}
      <FoldedSettings run={run} />
    </>
  );
  return (
    <Frame run={run} {...shown} controls={controls}>
      <Notices texts={[plot?.notice]} />
      {plot && plot.points.length > 0 && <ScatterCard drawing={drawingOf(plot, settings.value)} />}
      <WhenLoaded loaded={loaded} what="the figures">
        {() => plot && <PointTable plot={plot} run={run} />}
      </WhenLoaded>
    </Frame>
  );
}
