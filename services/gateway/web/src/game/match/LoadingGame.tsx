import { Layout } from "../../shell/Layout";
import { FailedPage, Spinner } from "../../ui/Status";

/** A spinner until a game has loaded, or the reason why it cannot. */
export function LoadingGame({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  return error ? (
    <Layout>
      <FailedPage error={error} onRetry={onRetry} />
    </Layout>
  ) : (
    <main class="ot-loading">
      <Spinner />
    </main>
  );
}
