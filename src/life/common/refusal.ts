/** Input that we decline. The message is a sentence for the person, and names the cause. */
export class Refusal extends Error {}

/** The pattern does not fit the engine's memory. The last whole generation is still intact. */
export class OutOfMemory extends Refusal {
  constructor(maxBytes: number) {
    super(
      `The pattern needs more than the engine memory limit of ${Math.round(maxBytes / 2 ** 20)} MB.`,
    );
  }
}

/** Quotes a person's text for a message, shortened and with control characters made harmless. */
export function quote(text: string, longest = 60): string {
  const shown = text.length > longest ? `${text.slice(0, longest)}…` : text;
  return `"${shown.replace(/\p{Cc}/gu, '\ufffd')}"`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
