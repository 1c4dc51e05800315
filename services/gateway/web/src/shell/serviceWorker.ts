async function register(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    await navigator.serviceWorker.register("/sw.js");
    return await navigator.serviceWorker.ready;
  } catch {
    // Plain HTTP has no workers, and a private window may refuse them.
    return undefined;
  }
}

/** The service worker once it runs, if this browser allows one. */
export const worker = register();
