import { inject, Injectable } from '@angular/core';
import type { Command } from '../../life/session/commands-api';
import { EMBEDDED } from '../embedded';
import { JobRunner } from '../jobs/job-runner';
import { SimulationService } from '../simulation/simulation-service';
import { Notices } from '../ui/notices';

const FRAGMENT = /^#(pattern|state)=(.*)$/s;

/** The address of the app with a state in its fragment, which no server sees. */
export const linkTo = (state: string, embed = false): string =>
  `${location.origin}${location.pathname}${embed ? '?embed' : ''}#state=${state}`;

/** Percent-decodes what it can. A stray `%` in a comment is no reason to refuse a pattern. */
function decodeText(encoded: string): string {
  // A form encodes a space as +, but + also occurs in edges and MAP rules, never beside an =.
  const spaced =
    /\+(=|%3D)/i.test(encoded) && !encoded.includes('%20')
      ? encoded
      : encoded.replaceAll('+', '%2B');
  return new URLSearchParams(`text=${spaced.replaceAll('&', '%26')}`).get('text') ?? '';
}

/** Opens what the address's fragment holds. */
@Injectable({ providedIn: 'root' })
export class Links {
  private readonly simulation = inject(SimulationService);
  private readonly notices = inject(Notices);
  private readonly embedded = inject(EMBEDDED);
  private readonly jobs = new JobRunner();

  present(): boolean {
    return FRAGMENT.test(location.hash);
  }

  /** Says whether it opened. `onSent` is called once the worker has it, or it has been refused. */
  async open(onSent: () => void): Promise<boolean> {
    const command = await this.commandFor(location.hash);
    const answer = command && this.simulation.attempt(command);
    onSent();
    const result = await answer;
    if (result?.ok === false)
      this.notices.unwrap({ ...result, message: `The link was not opened. ${result.message}` });
    return result?.ok ?? false;
  }

  /** Once the board has moved on from the link, a reload must not bring the link back. */
  forget(): void {
    if (!this.embedded) history.replaceState(null, '', location.pathname + location.search);
  }

  private async commandFor(fragment: string): Promise<Command | undefined> {
    const [, kind, text] = FRAGMENT.exec(fragment) ?? [];
    if (kind === 'pattern') return { type: 'open', source: decodeText(text) };
    const packed = this.notices.unwrap(await this.jobs.run({ type: 'from-link', state: text }));
    this.jobs.cancel();
    return packed && { type: 'restore', packed };
  }
}
