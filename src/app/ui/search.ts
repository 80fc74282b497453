const plain = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();

/** The items whose texts have every word of a query. Those whose first text starts so come first. */
export function search<Item>(
  items: readonly Item[],
  query: string,
  textsOf: (item: Item) => readonly string[],
): Item[] {
  const wanted = plain(query).trim();
  const rank = (item: Item): number => {
    const name = plain(textsOf(item)[0]);
    return wanted && name === wanted
      ? 0
      : name.startsWith(wanted)
        ? 1
        : name.includes(wanted)
          ? 2
          : 3;
  };
  return items
    .filter((item) =>
      wanted.split(/\s+/).every((word) => plain(textsOf(item).join(' ')).includes(word)),
    )
    .sort((a, b) => rank(a) - rank(b));
}
