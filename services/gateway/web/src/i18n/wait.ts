// Apart from format.ts, because the texts use it and so it cannot ask which language is chosen.

const units = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** A wait in words, rounded up so that it is over by then: 713 seconds is "12 minutes". */
export function waitText(seconds: string | number, language: "en" | "nl"): string {
  const wait = Number(seconds);
  const [unit, size] = units.find(([, size]) => wait === size || wait > 1.5 * size) ?? ["second", 1];
  return Math.ceil(wait / size).toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}

/** The wait until a time in RFC 3339. It is at least a minute, since this device's clock may run ahead. */
export function waitUntilText(time: string, language: "en" | "nl"): string {
  return waitText(Math.max((Date.parse(time) - Date.now()) / 1000, 60), language);
}
