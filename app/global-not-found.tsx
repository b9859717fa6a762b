import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { BASE, pageHref } from '@/components/shell/routes';
import { LANGS } from '@/lib/i18n/lang';
import { shellText } from '@/lib/i18n/shell';
import './globals.css';

export const metadata: Metadata = { title: '404 · kubedelta', icons: `${BASE}/icon.svg` };

export default function NotFound(): ReactNode {
  return (
    <html lang="en">
      <body>
        <main className="mx-auto grid max-w-lg gap-4 px-4 py-24">
          <h1 className="text-3xl font-semibold">404</h1>
          {LANGS.map((lang) => (
            <p key={lang} lang={lang}>
              {shellText[lang].notFound}{' '}
              <a className="link" href={pageHref(lang, 'upgrade')}>
                {shellText[lang].startOver}
              </a>
            </p>
          ))}
        </main>
      </body>
    </html>
  );
}
