// Numbers, times and lists as the present language writes them.
import { timestampDate, type Timestamp } from "@bufbuild/protobuf/wkt";
import { computed } from "@preact/signals";
import { language } from ".";

/** The browser's own region of the language, if it has one: en-GB and en-US write dates differently. */
function locale(): string {
  return navigator.languages.find((tag) => tag.startsWith(`${language.value}-`)) ?? language.value;
}

// A board words hundreds of lists at each redraw, and making a format takes far longer than using it.
const listFormat = computed(() => new Intl.ListFormat(locale()));

export function listOf(items: string[]): string {
  return listFormat.value.format(items);
}

export function oneOf(items: string[]): string {
  return new Intl.ListFormat(locale(), { type: "disjunction" }).format(items);
}

export function decimal(value: number, maximumFractionDigits = 2): string {
  return value.toLocaleString(locale(), { maximumFractionDigits });
}

export function percent(share: number): string {
  return share.toLocaleString(locale(), { style: "percent" });
}

export function day(time: Timestamp | undefined, timeZone?: string): string {
  return time ? timestampDate(time).toLocaleDateString(locale(), { dateStyle: "medium", timeZone }) : "";
}

export function dayAndTime(time: Timestamp | undefined): string {
  return time ? timestampDate(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" }) : "";
}

// A log can have hundreds of remarks, each with its time.
const timeFormat = computed(() => new Intl.DateTimeFormat(locale(), { timeStyle: "short" }));
const shortDayFormat = computed(
  () => new Intl.DateTimeFormat(locale(), { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" }),
);

/** The time of day, with the day unless that is today. */
export function timeOrDay(time: Timestamp | undefined): string {
  if (!time) return "";
  const date = timestampDate(time);
  return (date.toDateString() === new Date().toDateString() ? timeFormat : shortDayFormat).value.format(date);
}

const units = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** A length of time in the largest unit that measures it exactly: "90 sec", "10 min", "3 days". */
export function duration(seconds: number): string {
  const [unit, size] = units.find(([, size]) => seconds >= size && seconds % size === 0) ?? ["second", 1];
  const unitDisplay = size > 60 ? "long" : "short";
  return (seconds / size).toLocaleString(locale(), { style: "unit", unit, unitDisplay });
}

/** A length of time, rounded down to its largest unit. */
export function roughDuration(seconds: number): string {
  const [, size] = units.find(([, size]) => seconds >= size) ?? ["second", 1];
  return duration(seconds - (seconds % size));
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
