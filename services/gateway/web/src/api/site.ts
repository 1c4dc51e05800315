import { signal } from "@preact/signals";
import type { Site } from "../gen/otys/lobby/v1/site_pb";

/** The site's name, contact and banner, if a moderator has given any. */
export const site = signal<Site | undefined>(undefined);

export function siteName(): string {
  return site.value?.name || "Otys";
}
