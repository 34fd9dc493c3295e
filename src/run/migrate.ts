// Brings runs of earlier formats, from files and from a browser's storage, up to the present one.

export const RUN_FORMAT_VERSION = 3;

/** Each format only adds keys, so an earlier run keeps every value, and with them its local id. */
export function migrated<T extends object>(run: T): T {
  const isEarlier = 'version' in run && (run.version === 1 || run.version === 2);
  return isEarlier ? { ...run, version: RUN_FORMAT_VERSION } : run;
}
