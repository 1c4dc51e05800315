import type { ComponentChild } from "preact";
import { errorText, isBusy, isUnreachable } from "../api/errors";
import type { Loading } from "../api/hooks";
import { Withdrawn } from "../api/session";
import { t } from "../i18n";
import { Button } from "./Button";
import { Page } from "./Page";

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
  if (!error || error instanceof Withdrawn) return null;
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
  if (from.data !== undefined)
    return (
      <>
        <ErrorNote error={from.paused} />
        {children(from.data)}
      </>
    );
  return from.error ? <ErrorNote error={from.error} onRetry={from.reload} /> : <Spinner />;
}

/** The same for a whole page. */
export function LoadedPage<T>({ from, children }: { from: Loading<T>; children: (data: T) => ComponentChild }) {
  if (from.data !== undefined || !from.error) return <Loaded from={from}>{children}</Loaded>;
  return <FailedPage error={from.error} onRetry={from.reload} />;
}

/** A page that fails still needs a heading and a way out. */
export function FailedPage({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  return (
    <Page title={t().shell.cannotShow} narrow>
      <ErrorNote error={error} onRetry={isUnreachable(error) || isBusy(error) ? onRetry : undefined} />
      <p>
        <a class="button" href="/">
          {t().shell.toHome}
        </a>
      </p>
    </Page>
  );
}
