import type { Command } from '../../workers/protocol/session-api';

const FRAGMENT = /^#(pattern|state)=(.*)$/s;

export const appAddress = (): string => location.origin + location.pathname;

/** The address of the app with a state in its fragment, which no server sees. */
export const linkTo = (state: string): string => `${appAddress()}#state=${state}`;

/** Percent-decodes what it can. A stray `%` in a comment is no reason to refuse a pattern. */
function decodeText(encoded: string): string {
  // A form encodes a space as +, but + also occurs in edges and MAP rules, never beside an =.
  const spaced =
    /\+(=|%3D)/i.test(encoded) && !encoded.includes('%20')
      ? encoded
      : encoded.replaceAll('+', '%2B');
  return new URLSearchParams(`text=${spaced.replaceAll('&', '%26')}`).get('text') ?? '';
}

/** The command that opens what the address's fragment holds, if it holds a board. */
export function linkCommand(): (Command & { type: 'open' | 'open-link' }) | null {
  const [, kind, text] = FRAGMENT.exec(location.hash) ?? [];
  if (kind === 'pattern') return { type: 'open', source: decodeText(text) };
  return kind ? { type: 'open-link', state: text } : null;
}
