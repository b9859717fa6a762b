import { stringify } from 'csv-stringify/browser/esm/sync';
import { printable } from './printable';

export type CsvValue = string | number | boolean | null | undefined;

/** A cell that a spreadsheet would run as a formula gets a leading apostrophe. */
export function toCsv(rows: readonly (readonly CsvValue[])[]): string {
  const cells = rows.map((row) => row.map((value) => printable(String(value ?? ''))));
  return stringify(cells, { escape_formulas: true });
}
