/** `KEP-3157` where the address tells the number. Old KEPs are named by date, and a pull request's number is not the KEP's. */
export function kepLabel(address: string): string {
  const number = /(?:k8s\.io|issues|keps\/[\w/-]*?[a-z])\/0*(\d{1,4})(?:[-/#?]|$)/.exec(address)?.[1];
  return number ? `KEP-${number}` : 'KEP';
}

export const kepUrl = (number: number): string => `https://kep.k8s.io/${number}`;
