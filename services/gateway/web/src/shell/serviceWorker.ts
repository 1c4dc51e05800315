import { navigate } from "../router";
import type { FromWorker, Whereabouts } from "./workerMessages";

function answer({ data: { goTo }, ports }: MessageEvent<FromWorker>): void {
  if (goTo && goTo !== location.pathname) navigate(goTo);
  ports[0]?.postMessage({ href: location.href, visible: !document.hidden } satisfies Whereabouts);
}

async function register(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    navigator.serviceWorker.onmessage = answer;
    await navigator.serviceWorker.register("/sw.js");
    return await navigator.serviceWorker.ready;
  } catch {
    // Plain HTTP has no workers, and a private window may refuse them.
    return undefined;
  }
}

/** The service worker once it runs, if this browser allows one. */
export const worker = register();
