import type { Injector } from '@angular/core';
import { explain } from '../../../life/errors/messages';
import { filesOf, readConfig, type Config } from '../../../life/host/config';
import { EMBEDDED } from '../../core/embedded';
import { HostSettings } from '../../core/host-settings';
import { Notices } from '../../core/notices';
import { colourTokens } from './colour';
import { syncCollections } from './host-collections';
import { fetchAll, hostAddress, keepForOffline } from './host-files';

/** A faulty file changes nothing, and the page says what is wrong with it. */
export function applyConfig(injector: Injector, bytes: Uint8Array): void {
  const isEmbedded = injector.get(EMBEDDED);
  let config: Config;
  try {
    config = readConfig(bytes);
  } catch (error) {
    const text = `This site’s config.json is faulty, so the defaults apply. ${explain(error)}`;
    // A reader of someone else's page can do nothing about it.
    return isEmbedded ? console.warn(text) : injector.get(Notices).raise({ text });
  }
  const host = injector.get(HostSettings);
  const addressesOf = (paths: string[] = []): string[] => [...new Set(paths.map(hostAddress))];
  host.name.update((name) => config.name?.trim() ?? name);
  host.logo.set(config.logo ? hostAddress(config.logo) : null);
  host.start.set(config.start ? hostAddress(config.start) : null);
  host.welcome.set(config.welcome ?? true);
  host.collections.set(addressesOf(config.collections));
  host.lessons.set(addressesOf(config.lessons));
  host.rules.set(addressesOf(config.rules));
  brandPage(host, config.colour);
  if (isEmbedded) return;

  // Looking for changes fetches the collections anyway.
  const files = addressesOf(filesOf({ ...config, collections: [] }).map(({ path }) => path));
  keepForOffline([...files, ...host.collections()]);
  if (navigator.serviceWorker?.controller) fetchAll(files);
  void syncCollections(injector);
}

function brandPage(host: HostSettings, colour?: string): void {
  document.title = host.name();
  const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]');
  const logo = host.logo();
  if (icon && logo) Object.assign(icon, { type: '', href: logo });
  for (const [name, value] of colour ? Object.entries(colourTokens(colour)) : [])
    document.documentElement.style.setProperty(`--mat-sys-${name}`, value);
}
