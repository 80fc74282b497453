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
  // A reader of someone else's page can do nothing about a fault.
  const report = (text: string): void =>
    isEmbedded ? console.warn(text) : injector.get(Notices).raise({ text });
  let config: Config;
  try {
    config = readConfig(bytes);
  } catch (error) {
    return report(`This site’s config.json is faulty, so the defaults apply. ${explain(error)}`);
  }
  const host = injector.get(HostSettings);
  const addressesOf = (paths: string[] = []): string[] => [...new Set(paths.map(hostAddress))];
  host.name.update((name) => config.name?.trim() ?? name);
  host.start.set(config.start ? hostAddress(config.start) : null);
  host.welcome.set(config.welcome ?? true);
  host.collections.set(addressesOf(config.collections));
  host.lessons.set(addressesOf(config.lessons));
  host.rules.set(addressesOf(config.rules));
  brandPage(host, config.colour);
  if (isEmbedded) return;

  if (config.logo)
    showLogo(host, hostAddress(config.logo)).catch(() =>
      report('The "logo" in this site’s config.json is missing, or is no picture.'),
    );

  // Looking for changes fetches the collections anyway.
  const files = addressesOf(filesOf({ ...config, collections: [] }).map(({ path }) => path));
  keepForOffline([...files, ...host.collections()]);
  if (navigator.serviceWorker?.controller) fetchAll(files);
  void syncCollections(injector);
}

/** The app's own logo stays until the host's has proved to be a picture. */
async function showLogo(host: HostSettings, address: string): Promise<void> {
  await Object.assign(new Image(), { src: address }).decode();
  host.logo.set(address);
  const icon = document.querySelector('link[rel=icon]');
  if (icon) Object.assign(icon, { type: '', href: address });
}

function brandPage(host: HostSettings, colour?: string): void {
  document.title = host.name();
  for (const [name, value] of colour ? Object.entries(colourTokens(colour)) : [])
    document.documentElement.style.setProperty(`--mat-sys-${name}`, value);
}
