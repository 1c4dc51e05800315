import type { ButtonHTMLAttributes } from "preact";

interface Props extends Omit<ButtonHTMLAttributes, "class"> {
  kind?: "primary" | "quiet" | "danger";
  size?: "small" | "large";
  /** Shows that its work is under way. It stays enabled, so that it keeps the keyboard's focus. */
  busy?: boolean;
}

export function Button({ kind, size, busy, ...rest }: Props) {
  return <button type="button" class={["button", kind, size].filter(Boolean).join(" ")} aria-busy={busy} {...rest} />;
}
