import type { ReactNode } from 'react';
import { useLang } from '@/components/shell/lang';
import { gateHref } from '@/components/shell/routes';
import { kepUrl } from '@/lib/notes/kep';

export function KepLink({ number }: { number: number | null | undefined }): ReactNode {
  return number ? (
    <a className="link inline-block text-xs leading-6" href={kepUrl(number)} rel="noreferrer">
      KEP-{number}
    </a>
  ) : null;
}

export function GateLink({ name }: { name: string }): ReactNode {
  return (
    <a
      className="mr-1 inline-block leading-6 font-semibold hover:text-accent hover:underline"
      href={gateHref(useLang(), name)}
    >
      <code>{name}</code>
    </a>
  );
}
