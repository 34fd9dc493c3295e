// Opened runs in IndexedDB, since one of them can be larger than all of localStorage.
import { HAS_STORED_RUNS_KEY, type OpenedRun } from './local-runs.ts';

const DATABASE = 'wirerate';
const TABLE = 'runs';
/** Some browsers never answer when storage is blocked. */
const CONNECT_TIMEOUT_MS = 5000;

function connect(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE, { keyPath: 'id' });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new Error('The storage did not answer.')), CONNECT_TIMEOUT_MS);
  });
}

/** Waits for the whole transaction: a full disk shows only when it commits. */
async function transact<T>(
  mode: IDBTransactionMode,
  ask: (table: IDBObjectStore) => IDBRequest<T>,
): Promise<T> {
  const database = await connect();
  return new Promise<T>((resolve, reject) => {
    const transaction = database.transaction(TABLE, mode);
    const request = ask(transaction.objectStore(TABLE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}

export const readStoredRuns = (): Promise<OpenedRun[]> =>
  transact('readonly', (table) => table.getAll());

export async function storeRun(opened: OpenedRun): Promise<void> {
  // The mark comes first, so that no run is ever stored where the page would not look for it.
  localStorage.setItem(HAS_STORED_RUNS_KEY, '1');
  await transact('readwrite', (table) => table.put(opened));
}

export async function deleteStoredRun(id: string): Promise<void> {
  const remaining = await transact('readwrite', (table) => {
    table.delete(id);
    return table.count();
  });
  if (remaining === 0) localStorage.removeItem(HAS_STORED_RUNS_KEY);
}
