import type { Metadata } from 'next';
import type { Page } from '@/components/shell/routes';
import type { Lang } from '@/lib/i18n/lang';
import { shellText } from '@/lib/i18n/shell';

export interface PageProps {
  params: Promise<{ lang: string }>;
}

export async function langOf({ params }: PageProps): Promise<Lang> {
  return (await params).lang === 'ja' ? 'ja' : 'en';
}

export function pageMetadata(page: Page): (props: PageProps) => Promise<Metadata> {
  return async (props) => {
    const t = shellText[await langOf(props)];
    return { title: `${t.pages[page]} · kubedelta`, description: t.tagline };
  };
}
