import type { ComponentChild } from "preact";
import { errorText } from "../api/errors";
import type { Loading } from "../api/hooks";
import { t } from "../i18n";
import { Button } from "./Button";

export function Spinner() {
  return (
    <div class="spinner" role="status" aria-label={t().common.loading}>
      <i />
      <i />
      <i />
    </div>
  );
}

/** Says what went wrong, if anything did. */
export function ErrorNote({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  if (!error) return null;
  return (
    <div class="note bad" role="alert">
      <p>{errorText(error)}</p>
      {onRetry && (
        <Button size="small" onClick={onRetry}>
          {t().common.retry}
        </Button>
      )}
    </div>
  );
}

/** Shows its content once the data is there, and until then a spinner or the failure. */
export function Loaded<T>({ from, children }: { from: Loading<T>; children: (data: T) => ComponentChild }) {
  if (from.data !== undefined) return <>{children(from.data)}</>;
  return from.error ? <ErrorNote error={from.error} onRetry={from.reload} /> : <Spinner />;
}
