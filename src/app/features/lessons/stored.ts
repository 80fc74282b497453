import * as v from 'valibot';
import { whyUnreadable } from '../../core/persistence/records';

/** A record in local storage. `fault` ends a sentence about it, if one is there that cannot be used. */
export function readStored<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
): { readonly value?: Value; readonly fault?: string } {
  let json: unknown;
  try {
    const text = localStorage.getItem(key);
    if (text === null) return {};
    json = JSON.parse(text);
    return { value: v.parse(schema, json) };
  } catch (error) {
    // Blocked storage is reported when something is to be written.
    return error instanceof DOMException ? {} : { fault: whyUnreadable(json) };
  }
}

/** Says whether it worked. Null removes the record. */
export function writeStored(key: string, value: object | null): boolean {
  try {
    if (value) localStorage.setItem(key, JSON.stringify(value));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}
