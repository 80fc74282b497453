/** The name of the file at a host's address, without its ending. It names a rule or a collection. */
export const nameAt = (address: string): string =>
  decodeURIComponent(new URL(address).pathname.replace(/^.*\/|\.\w+$/g, ''));
