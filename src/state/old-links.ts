// What earlier releases wrote into links, and what it is called today. No other code knows these.

interface Migration {
  /** The parameter that old links hold. */
  name: string;
  /** `values` are its comma list. */
  rewrite: (link: URLSearchParams, values: string[]) => void;
}

/** These went by a crate's label wherever its version had not been probed. */
const requirement = (old: string, now: string): Migration => ({
  name: 'must',
  rewrite(link, values) {
    if (!values.includes(old)) return;
    link.set('must', values.map((id) => (id === old ? now : id)).join());
    if (!values.includes(now)) link.set('labelled', [...link.getAll('labelled'), now].join());
  },
});

export const MIGRATIONS: readonly Migration[] = [
  {
    name: 'single',
    rewrite(link, values) {
      // A bad value is passed on too, and so gets its notice.
      if (values.join() !== '0' && !link.has('batch')) link.set('batch', values.join());
    },
  },
  {
    name: 'tab',
    rewrite(link, values) {
      if (values.join() !== 'features') return;
      link.delete('tab');
      if (link.get('view') !== 'results') return;
      link.set('view', 'breakage');
      link.set('part', 'facts');
    },
  },
  {
    name: 'absolute',
    rewrite: (link, values) => values.join() === '0' && link.set('shares', '1'),
  },
  requirement('evolution', 'added_field'),
  requirement('validates', 'survives_damage'),
];

export function inTodaysNames(query: string): URLSearchParams {
  const link = new URLSearchParams(query);
  for (const { name, rewrite } of MIGRATIONS) {
    const value = link.get(name);
    if (value !== null) rewrite(link, value.split(','));
  }
  return link;
}
