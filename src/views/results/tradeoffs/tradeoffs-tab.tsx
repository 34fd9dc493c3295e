import type { JSX } from 'preact';
import type { RunHeader } from '../../../results/catalogue.ts';
import type { Dataset } from '../../../results/run.ts';
import { selectDataset } from '../../../state/selection.ts';
import { DatasetPicker } from '../../../ui/dataset-picker.tsx';
import { FramingPicker } from '../../../ui/framing.tsx';
import { Notices } from '../../../ui/notices.tsx';
import { useStore } from '../../../ui/use-store.ts';
import { WhenLoaded } from '../../../ui/when-loaded.tsx';
import { BatchesInstead, DatasetIntro } from '../intro.tsx';
import { Toolbar } from '../toolbar.tsx';
import { TradeOffs } from './tradeoffs.tsx';
import './tradeoffs.css';

export function TradeOffsTab({ run }: { run: RunHeader }): JSX.Element {
  const { settings, resources } = useStore();
  const listing = selectDataset(settings.value.dataset, run);
  return (
    <>
      <Notices texts={[listing.notice]} />
      {settings.value.single && !listing.value.framings.includes('single') && <BatchesInstead />}
      <Toolbar run={run}>
        <DatasetPicker legend="Data set" hideLegend run={run} current={listing.value} />
        <FramingPicker legend="Sent" hideLegend />
      </Toolbar>
      <DatasetIntro run={run} dataset={listing.value} />
      <WhenLoaded loaded={resources.file<Dataset>(listing.value.file)} what="the figures">
        {(dataset) => <TradeOffs run={run} dataset={dataset} />}
      </WhenLoaded>
    </>
  );
}
