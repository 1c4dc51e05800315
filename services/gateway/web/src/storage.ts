// Browsers may refuse storage or run out of it. The page then works on, and only forgets.
// An embed has none: in a frame on the same site it would share the visitor's drafts and settings.

export function recall(key: string): string | undefined {
  try {
    if (EMBEDDED) return undefined;
    return localStorage.getItem(`otys.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a value in this browser, or forgets it when it is undefined. */
export function remember(key: string, value: string | undefined): void {
  try {
    if (EMBEDDED) return;
    if (value === undefined) localStorage.removeItem(`otys.${key}`);
    else localStorage.setItem(`otys.${key}`, value);
  } catch {
    // See the top of the file.
  }
}
