import type { ComponentChildren, JSX } from 'preact';

interface TableProps {
  label: string;
  headers: readonly string[];
  /** The headers of the columns of numbers. */
  numeric?: readonly string[];
  /** On a phone, `stacks` gives each row's last cell a line of its own. */
  layout?: 'stacks';
  children: ComponentChildren;
}

/** A few rows in an order that means something, so it does not sort. */
export function FixedTable({ label, headers, numeric, layout, children }: TableProps): JSX.Element {
  return (
    <div class="table-scroller" role="group" aria-label={label} tabIndex={0}>
      <table class={`table wraps ${layout ?? ''}`} aria-label={label}>
        <thead>
          <tr>
            {headers.map((header) => (
              <th key={header} scope="col" class={numeric?.includes(header) ? 'numeric' : ''}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
