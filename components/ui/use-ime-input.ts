import { useState, type ComponentProps } from 'react';

/** An input's props. It holds back what an IME is still composing, so that half a word never filters. */
export function useImeInput(value: string, onChange: (value: string) => void): ComponentProps<'input'> {
  const [composing, setComposing] = useState<string | null>(null);
  return {
    value: composing ?? value,
    onCompositionStart: ({ currentTarget }) => setComposing(currentTarget.value),
    onCompositionEnd({ currentTarget }) {
      setComposing(null);
      onChange(currentTarget.value);
    },
    onChange: ({ target }) => (composing === null ? onChange : setComposing)(target.value),
  };
}
