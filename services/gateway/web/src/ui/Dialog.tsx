import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** What cannot wait until a dialog is closed. A dialog covers the rest of the page, so it shows this itself. */
export const urgentNotice = signal<ComponentChildren>(undefined);

/** A modal dialog that is open for as long as it is rendered. The browser keeps the focus inside it. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement | null>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus());
    };
  }, []);
  return (
    <dialog ref={dialog} class="dialog" aria-labelledby={titleId} onClose={onClose}>
      <h2 id={titleId}>{title}</h2>
      {urgentNotice.value && (
        <div class="dialog-notice" role="alert">
          {urgentNotice.value}
        </div>
      )}
      {children}
      <button type="button" class="dialog-close" aria-label={t().common.close} onClick={onClose}>
        ×
      </button>
    </dialog>
  );
}
