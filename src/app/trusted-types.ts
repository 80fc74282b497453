interface PolicyFactory {
  createPolicy(name: string, rules: { createScriptURL(url: string): string | null }): unknown;
}

/** Under Trusted Types a worker's address needs a policy. This one passes only our own origin. */
export function trustOwnScripts(): void {
  const { trustedTypes } = globalThis as { trustedTypes?: PolicyFactory };
  trustedTypes?.createPolicy('default', {
    createScriptURL: (url) =>
      new URL(url, document.baseURI).origin === location.origin ? url : null,
  });
}
