import type { ComponentChildren } from "preact";

export interface Column<T> {
  title: string;
  cell(row: T): ComponentChildren;
  /** `number` is set flush right, `prose` wraps, and `actions` has no visible title. */
  kind?: "number" | "prose" | "actions";
}

interface TableProps<T> {
  rows: readonly T[];
  columns: readonly Column<T>[];
  /** Keeps the focus on its row while rows come and go. */
  keyOf?: (row: T) => string;
  classOf?: (row: T) => string;
  empty: ComponentChildren;
}

/** In a narrow window each row becomes a block, and its cells bear their titles. */
export function Table<T>({ rows, columns, keyOf, classOf, empty }: TableProps<T>) {
  if (rows.length === 0) {
    return <>{empty}</>;
  }
  return (
    <div class="table-scroll">
      <table class="table stacking">
        <thead>
          <tr>
            {columns.map(({ title, kind }) => (
              <th class={kind} scope="col">
                {kind === "actions" ? <span class="unseen">{title}</span> : title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={keyOf?.(row) ?? index} class={classOf?.(row)}>
              {columns.map(({ title, kind, cell }) => (
                <td class={kind} data-title={title}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
