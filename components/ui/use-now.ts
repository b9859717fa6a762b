import { useState } from 'react';

/** When the page was opened. Ages and support dates go by the reader's clock, so that an old export stays true. */
export function useNow(): Date {
  return useState(() => new Date())[0];
}
