import { Fragment, memo, type MouseEvent, type ReactNode } from 'react';
import type { Mark } from '@/lib/compare/matrix';
import { useGridKeys, type Position } from './use-grid-keys';

export interface GridCell {
  mark: Mark;
  glyph: string;
  label: string;
  /** Drawn as an outline: off by default. */
  optIn: boolean;
}

export interface GridRow {
  key: string;
  /** Rows of one group share a heading. */
  group?: string;
  name: ReactNode;
  /** Made when the row is drawn, as a fleet has too many to make at once. */
  cells: () => GridCell[];
}

export interface GridProps {
  label: string;
  corner: string;
  columns: readonly { key: string; head: ReactNode }[];
  rows: readonly GridRow[];
  selected: { row: string; column: string | null } | null;
  onSelect: (selected: GridProps['selected']) => void;
  details: (row: number, column: number) => ReactNode;
}

const sameBar = (a: GridCell | undefined, b: GridCell): boolean => a?.mark === b.mark && a.optIn === b.optIn;
const flag = (on: boolean): '' | undefined => (on ? '' : undefined);

interface RowProps {
  row: GridRow;
  index: number;
  /** The columns that have the tab stop and the open details, if this row does. */
  active?: number;
  open?: number;
}

const Row = memo(function Row({ row, index, active, open }: RowProps): ReactNode {
  const cells = row.cells();
  return (
    <tr aria-selected={open !== undefined}>
      <th scope="row" data-at={`${index} -1`} tabIndex={active === -1 ? 0 : -1}>
        {row.name}
      </th>
      {cells.map((cell, column) => (
        <td
          key={column}
          data-at={`${index} ${column}`}
          tabIndex={active === column ? 0 : -1}
          aria-label={cell.label}
          aria-expanded={open === column || undefined}
          data-mark={cell.mark}
          data-opt-in={flag(cell.optIn)}
          data-starts={flag(!sameBar(cells[column - 1], cell))}
          data-ends={flag(!sameBar(cells[column + 1], cell))}
          data-new={flag(column > 0 && !sameBar(cells[column - 1], cell))}
        >
          {cell.glyph}
        </td>
      ))}
    </tr>
  );
});

/** Where a row's details are most telling: at its last change. */
function lastChange(cells: readonly GridCell[]): number {
  const column = cells.findLastIndex((cell, i) => i > 0 && cell.mark !== 'absent' && !sameBar(cells[i - 1], cell));
  return column < 0 ? cells.length - 1 : column;
}

/** A table of lifetime bars with a sticky header and first column. A cell opens its details beneath its row. */
export function Grid({ label, corner, columns, rows, selected, onSelect, details }: GridProps): ReactNode {
  const openRow = rows.findIndex(({ key }) => key === selected?.row);
  const named = columns.findIndex(({ key }) => key === selected?.column);
  const openColumn = named < 0 ? lastChange(rows[openRow]?.cells() ?? []) : named;

  function toggle(position: Position | null): void {
    const row = position && rows[position.row];
    const isOpen = position?.row === openRow && (position.column < 0 || position.column === openColumn);
    onSelect(row && !isOpen ? { row: row.key, column: columns[position.column]?.key ?? null } : null);
  }
  const { table, active, setActive, onKeyDown } = useGridKeys(rows.length, columns.length, toggle);

  function onClick({ target }: MouseEvent): void {
    const at =
      target instanceof Element && !target.closest('a') && target.closest<HTMLElement>('[data-at]')?.dataset.at;
    if (!at) return;
    const [row = 0, column = 0] = at.split(' ').map(Number);
    setActive({ row, column });
    toggle({ row, column });
  }

  return (
    <div className="matrix-frame @container relative max-h-[85vh] scroll-pt-14 scroll-pl-[min(40%,24rem)] overflow-auto border-t border-line">
      <table ref={table} role="grid" aria-label={label} className="matrix" onKeyDown={onKeyDown} onClick={onClick}>
        <thead>
          <tr>
            <th scope="col" className="md:w-px">
              {corner}
            </th>
            {columns.map(({ key, head }) => (
              <th key={key} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <Fragment key={row.key}>
              {row.group !== rows[index - 1]?.group && (
                <tr>
                  <td colSpan={columns.length + 1} className="group-name">
                    <span className="sticky left-0 px-4">{row.group}</span>
                  </td>
                </tr>
              )}
              <Row
                row={row}
                index={index}
                active={active.row === index ? active.column : undefined}
                open={openRow === index ? openColumn : undefined}
              />
              {openRow === index && (
                <tr>
                  <td colSpan={columns.length + 1} className="border-y border-line bg-page p-0">
                    <div className="sticky left-0 w-[100cqw] p-4">{details(index, openColumn)}</div>
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
    </div>
  );
}
