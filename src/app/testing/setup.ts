import { setupZonelessTestEnv } from 'jest-preset-angular/setup-env/zoneless';
import { TextDecoder, TextEncoder } from 'node:util';
import { deserialize, serialize } from 'node:v8';

setupZonelessTestEnv();

/** Only as much of a channel as the session's scheduler uses. */
class TimerChannel {
  readonly port1 = {
    onmessage: (): void => undefined,
    close: () => (this.port1.onmessage = () => undefined),
  };
  readonly port2 = { postMessage: () => setTimeout(() => this.port1.onmessage()) };
}

class LocalBroadcast {
  static readonly open = new Set<LocalBroadcast>();
  onmessage?: (event: { data: unknown }) => void;

  constructor() {
    LocalBroadcast.open.add(this);
  }

  postMessage(data: unknown) {
    for (const other of LocalBroadcast.open) if (other !== this) other.onmessage?.({ data });
  }
}

// What jsdom lacks.
Object.assign(globalThis, {
  TextDecoder,
  TextEncoder,
  structuredClone: (value: unknown) => deserialize(serialize(value)),
  MessageChannel: TimerChannel,
  BroadcastChannel: LocalBroadcast,
});
Element.prototype.scrollIntoView = () => undefined;
performance.getEntriesByType = () => [];
beforeEach(() => LocalBroadcast.open.clear());
