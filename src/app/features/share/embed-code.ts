/** An option's name and value. A flag that is on has no value. */
export type Option = readonly [name: string, value: string];

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

export function elementCode(app: string, state: string, options: readonly Option[]): string {
  const attributes = [...options, ['state', state]].map(([name, value]) =>
    value ? `${name}="${escaped(value)}"` : name,
  );
  const script = escaped(new URL('embed.js', app).href);
  return `<script type="module" src="${script}"></script> <life-board ${attributes.join(' ')}></life-board>`;
}

export function frameCode(app: string, state: string, options: readonly Option[]): string {
  const query = options.map(([name, value]) =>
    value ? `&${name}=${encodeURIComponent(value)}` : `&${name}`,
  );
  const source = escaped(`${app}?embed${query.join('')}#state=${state}`);
  return `<iframe src="${source}" title="Game of Life" width="720" height="540"></iframe>`;
}
