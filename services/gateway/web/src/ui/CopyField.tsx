import { useId, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./Button";
import "./copy-field.css";

/** A link or a secret, shown whole, with a button that copies it. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const id = useId();
  const input = useRef<HTMLTextAreaElement | null>(null);
  const [copied, setCopied] = useState("");
  const copy = () => {
    input.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Plain HTTP has no navigator.clipboard.
    if (document.execCommand("copy")) setCopied(value);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="copy-text">
        <div data-text={value}>
          <textarea id={id} ref={input} rows={1} readOnly value={value} onFocus={() => input.current?.select()} />
        </div>
        <Button aria-live="polite" onClick={copy}>
          {copied === value ? t().common.copied : t().common.copy}
        </Button>
      </div>
    </div>
  );
}
