import { signal } from "@preact/signals";

/** Opens the browser's own dialog for installing the site as an app, while the browser offers that. */
export const install = signal<(() => void) | undefined>(undefined);

/** An iPhone or iPad gives notifications only to a site on its home screen. Only they and Safari have `standalone`. */
export const mustInstallFirst =
  "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 1 && !("PushManager" in window);

addEventListener("beforeinstallprompt", (event) => {
  // The browser's own banner could cover a game.
  event.preventDefault();
  install.value = () => {
    install.value = undefined;
    void (event as Event & { prompt(): Promise<unknown> }).prompt();
  };
});
addEventListener("appinstalled", () => (install.value = undefined));
