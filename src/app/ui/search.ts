const plain = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();

/** The items whose texts have every word of a query. Exact matches come first, and the first text counts most. */
export function search<Item>(
  items: readonly Item[],
  query: string,
  textsOf: (item: Item) => readonly string[],
): Item[] {
  const wanted = plain(query).trim();
  const rank = (item: Item): number => {
    const [name, ...others] = textsOf(item).map(plain);
    const isExact = wanted !== '' && [name, ...others].includes(wanted);
    return [name === wanted, isExact, name.startsWith(wanted), name.includes(wanted), true].indexOf(
      true,
    );
  };
  return items
    .filter((item) =>
      wanted.split(/\s+/).every((word) => plain(textsOf(item).join(' ')).includes(word)),
    )
    .sort((a, b) => rank(a) - rank(b));
}
