import { Code, ConnectError } from "@connectrpc/connect";
import { signal, type ReadonlySignal } from "@preact/signals";
import { loadLanguage } from "./i18n";

/** A part of the bundle that is fetched when it is first needed. */
export interface Part<Module> {
  load: () => void;
  module: ReadonlySignal<Module | undefined>;
  /** Browsers remember a failed import, so only loading the page again mends it. */
  failed: ReadonlySignal<boolean>;
}

/** The failure to show for a part that did not come, and how to try again. */
export const missingPart = {
  error: new ConnectError("a part of the page did not come", Code.Unavailable),
  onRetry: () => location.reload(),
};

export function onDemand<Module>(file: () => Promise<Module>): Part<Module> {
  const module = signal<Module>();
  const failed = signal(false);
  const fetch = async () => {
    const loaded = await file();
    // The part may have asked for texts of its own.
    await loadLanguage();
    module.value = loaded;
  };
  const load = () => void fetch().catch(() => (failed.value = true));
  return { load, module, failed };
}
