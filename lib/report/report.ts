import type { Rich } from '@/lib/rich/rich';
import type { CsvValue } from '@/lib/rich/to-csv';

/** One result in each of the forms that `-o` offers. Only the one asked for is built. */
export interface Report {
  json: () => unknown;
  document: () => Rich;
  rows: () => CsvValue[][];
}
