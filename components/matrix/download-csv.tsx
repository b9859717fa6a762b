import type { ReactNode } from 'react';
import { useLang, useText } from '@/components/shell/lang';
import { saveAs } from '@/components/ui/download';
import type { Matrix } from '@/lib/compare/matrix';
import { matrixText } from '@/lib/i18n/matrix';

export function DownloadCsv({ matrix }: { matrix: Matrix }): ReactNode {
  const [lang, t] = [useLang(), useText(matrixText)];
  async function save(): Promise<void> {
    const [{ toCsv }, { matrixReport }] = await Promise.all([
      import('@/lib/rich/to-csv'),
      import('@/lib/report/matrix'),
    ]);
    saveAs('kubedelta-matrix.csv', toCsv(matrixReport(matrix, lang).rows()), 'text/csv');
  }
  return (
    <button className="button" onClick={() => void save()}>
      {t.download}
    </button>
  );
}
