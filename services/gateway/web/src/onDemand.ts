import { signal, type ReadonlySignal } from "@preact/signals";

/** A part of the bundle that is fetched when it is first needed. */
export interface Part<Module> {
  load: () => void;
  module: ReadonlySignal<Module | undefined>;
  /** Browsers remember a failed import, so only loading the page again mends it. */
  failed: ReadonlySignal<boolean>;
}

export function onDemand<Module>(file: () => Promise<Module>): Part<Module> {
  const module = signal<Module>();
  const failed = signal(false);
  const load = () =>
    void file().then(
      (loaded) => (module.value = loaded),
      () => (failed.value = true),
    );
  return { load, module, failed };
}
