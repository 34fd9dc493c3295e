// What stands above a view of opened runs.
import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { FRAGMENT_START, hasEstimatedTimes, type LocalRun } from '../../run/catalogue.ts';
import { LARGEST_FILE_BYTES } from '../../run/problems.ts';
import { visibleText } from '../../run/visible-text.ts';
import { writeRun } from '../../run/write-run.ts';
import {
  discardRun,
  keepRun,
  listRun,
  storedPartOf,
  unlistRun,
} from '../../state/local/library.ts';
import { findLocalRun } from '../../state/local/local-runs.ts';
import { pastedMessages, workOnPasted } from '../../state/local/pasted.ts';
import { valueOf } from '../../state/resources.ts';
import { restoredRuns } from '../../state/selection.ts';
import { formatCount, formatQuantity } from '../../text/format.ts';
import { download } from '../../ui/export.tsx';
import { Notices, WhenLoaded } from '../../ui/notices.tsx';
import { useStore } from '../../ui/use-store.ts';
import { Failure } from './failure.tsx';
import { NamesPanel } from './names-panel.tsx';
import { OpenResults } from './open-results.tsx';
import { opening } from './open-status.ts';
import { openFiles } from './opening.tsx';
import { WorkStatus } from './work-status.tsx';
import './open.css';

/** More than this would push the figures off the screen, so the rest are folded. */
const MOST_NOTICES_IN_VIEW = 3;

function save({ fileName, run }: LocalRun): void {
  const stem = fileName.replace(/(\.wirerate)?\.[a-z]+$/i, '');
  const fileWith = (json: string): Blob => new Blob([json], { type: 'application/json' });
  const readable = fileWith(writeRun(run));
  const file = readable.size > LARGEST_FILE_BYTES ? fileWith(JSON.stringify(run)) : readable;
  download(`${stem}.wirerate.json`, file);
  if (file.size <= LARGEST_FILE_BYTES) return;
  const text = `The saved file has ${formatQuantity(file.size, 'bytes')}, which is too large to open again: the limit is ${LARGEST_FILE_BYTES / 1e6} MB. Keep ${fileName}.`;
  opening.value = <Failure text={text} />;
}

function LocalRunBar({ local }: { local: LocalRun }): JSX.Element {
  const { settings, resources, choose } = useStore();
  const { id, fileName, storageProblem } = local;
  const pasted = pastedMessages.value.get(id);
  const notices = [...local.notices, ...(pasted?.warnings ?? [])];
  const folded = notices.slice(MOST_NOTICES_IN_VIEW);
  const work = workOnPasted.value?.runId === id ? workOnPasted.value : undefined;
  const isEstimated = hasEstimatedTimes(local.run.harness);

  async function remove({ detail }: MouseEvent): Promise<void> {
    // By the second click of two, another run's button may have moved under the pointer.
    if (detail > 1) return;
    await work?.stop();
    try {
      await discardRun(local);
    } catch {
      const text = `${fileName} could not be removed: this browser’s storage is blocked.`;
      opening.value = <Failure text={text} />;
      return;
    }
    const { run, baseRun } = settings.value;
    async function undo(): Promise<void> {
      opening.value = null;
      listRun(await keepRun(storedPartOf(local), resources), resources);
      choose({ run, baseRun });
    }
    batch(() => {
      opening.value = (
        <p class="notice" role="status">
          Removed {local.label}.
          <button type="button" class="button" onClick={(click) => click.detail < 2 && undo()}>
            Undo
          </button>
        </p>
      );
      choose({ ...(run === id && { run: null }), ...(baseRun === id && { baseRun: null }) });
      unlistRun(id, resources);
    });
  }

  return (
    <section class="stack" aria-label={`Opened run: ${fileName}`}>
      <div class="card card-head local-run">
        <p class="card-title" role="status">
          <b>{local.label}</b>
          {isEstimated && <span class="tag caution">Exact sizes, estimated times</span>}
          {work ? (
            <WorkStatus work={work} />
          ) : (
            <span class="hint">
              {storageProblem
                ? 'Open in this tab only.'
                : isEstimated
                  ? 'Only the figures are kept.'
                  : 'Kept in this browser.'}{' '}
              Nothing is uploaded.
            </span>
          )}
        </p>
        {pasted && settings.value.view === 'calculator' && (
          <button
            type="button"
            class="text-button to-types"
            onClick={() => document.querySelector('.messages-card')?.scrollIntoView()}
          >
            Types
            {pasted.doubts.length > 0 && `, with ${formatCount(pasted.doubts.length, 'doubt')}`}
          </button>
        )}
        {work ? (
          <button type="button" class="button" onClick={work.stop}>
            Stop
          </button>
        ) : (
          <button
            type="button"
            class="button"
            title="Save in Wirerate’s format"
            onClick={() => save(local)}
          >
            Save
          </button>
        )}
        <button type="button" class="button" title="Remove from this browser" onClick={remove}>
          Remove
        </button>
      </div>
      <Notices
        texts={[
          storageProblem && `${storageProblem}, so this run will be gone after a reload.`,
          ...notices.slice(0, MOST_NOTICES_IN_VIEW),
        ]}
      />
      {local.naming && <NamesPanel local={local} naming={local.naming} />}
      {folded.length > 0 && (
        <details class="run-details">
          <summary>More about this file ({folded.length})</summary>
          {folded.map((notice) => (
            <p key={notice}>{notice}</p>
          ))}
        </details>
      )}
    </section>
  );
}

/** Stands in for the view when a link names runs that this browser does not have. */
function MissingRun({ ids, refusal }: { ids: readonly string[]; refusal?: string }): JSX.Element {
  const store = useStore();
  const { settings, choose } = store;
  const { run, baseRun } = settings.value;
  const files = ids.length > 1 ? 'files' : 'file';
  const leave = (): void =>
    choose({
      ...(ids.some((id) => id === run) && { run: null }),
      ...(ids.some((id) => id === baseRun) && { baseRun: null }),
    });
  return (
    <section class="card stack missing-run" role="alert">
      {refusal === undefined ? (
        <>
          <h1>This link needs {ids.length > 1 ? 'two results files' : 'a results file'}</h1>
          <p>
            It shows results that were opened from a file and are not in this browser. Nothing is
            uploaded, so the file must travel with the link.
          </p>
        </>
      ) : (
        <>
          <h1>This link’s figures cannot be used</h1>
          <p class="open-failure">{visibleText(refusal)}</p>
        </>
      )}
      <p>
        {refusal === undefined ? 'Ask' : 'Or ask'} the sender for the {files}, then open, drop or
        paste {ids.length > 1 ? 'them' : 'it'} here.
      </p>
      <div class="card-head">
        <OpenResults give={(given) => openFiles(given, store)} />
        <button type="button" class="button" onClick={leave}>
          Show this site’s runs
        </button>
      </div>
    </section>
  );
}

/** Opens the figures in the address, in place of the run that the link names. */
function LinkedRun({ ids, fragment }: { ids: readonly string[]; fragment: string }): JSX.Element {
  const store = useStore();
  const loaded = store.resources.chunk('linked run', () => import('./linked-run.ts'));
  const [refusal, setRefusal] = useState<string>();
  useEffect(() => {
    valueOf(loaded)
      ?.openLinkedRun(fragment, store)
      .catch((error: Error) => setRefusal(error.message));
  }, [loaded.state]);
  if (refusal !== undefined) return <MissingRun ids={ids} refusal={refusal} />;
  return (
    <WhenLoaded loaded={loaded} what="the link’s figures">
      {() => <p class="loading">Opening the link’s figures…</p>}
    </WhenLoaded>
  );
}

/** The first releases did not record whether a pattern was given, so theirs may have been. */
const correctionOf = ({ givenPattern, naming }: LocalRun): string | null | undefined =>
  givenPattern === undefined ? naming?.pattern : givenPattern;

/** Keeps the link's patterns those of the runs shown. While one is missing, they are the sender's. */
function useCorrectionsInLink(runs: readonly (LocalRun | undefined)[]): void {
  const { settings, amend } = useStore();
  const inLink = settings.value.namePatterns;
  useLayoutEffect(() => {
    if (!runs.every((local) => local !== undefined)) return;
    const namePatterns = [...new Set(runs.flatMap((local) => correctionOf(local) ?? []))];
    if (JSON.stringify(namePatterns) !== JSON.stringify(inLink)) amend({ namePatterns });
  });
  useLayoutEffect(
    () => () => {
      if (settings.peek().namePatterns.length > 0) amend({ namePatterns: [] });
    },
    [settings, amend],
  );
}

/** What stands above a view of local runs: a bar for each, and a request for those not here. */
export function LocalRunsPanel({ ids }: { ids: readonly string[] }): JSX.Element {
  const { resources, settings } = useStore();
  const { hash } = location;
  const distinct = [...new Set(ids)];
  const missing = distinct.filter((id) => !findLocalRun(id, resources));
  const hasFigures = missing.includes(settings.value.run ?? '') && hash.startsWith(FRAGMENT_START);
  useCorrectionsInLink(distinct.map((id) => findLocalRun(id, resources)));
  return (
    <>
      {distinct.map((id) => {
        const local = findLocalRun(id, resources);
        return local && <LocalRunBar key={id} local={local} />;
      })}
      {missing.length > 0 && (
        <WhenLoaded loaded={restoredRuns(resources)} what="the run">
          {() =>
            hasFigures ? (
              <LinkedRun key={hash} ids={missing} fragment={hash} />
            ) : (
              <MissingRun ids={missing} />
            )
          }
        </WhenLoaded>
      )}
    </>
  );
}
