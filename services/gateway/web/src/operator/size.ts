import { decimal } from "../i18n/format";

/** A number of bytes in the unit that suits it. */
export function sizeText(bytes: number): string {
  if (bytes >= 1e9) return `${decimal(bytes / 1e9, 1)} GB`;
  return bytes >= 1e6 ? `${decimal(bytes / 1e6, 1)} MB` : `${decimal(bytes / 1e3, 0)} kB`;
}
