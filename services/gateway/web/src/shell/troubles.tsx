import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Empty, Page } from "../ui/Page";

export function NotFound() {
  return (
    <Page title={t().shell.notFound} narrow>
      <Empty text={t().shell.notFoundText}>
        <a class="button primary" href="/">
          {t().shell.toHome}
        </a>
      </Empty>
    </Page>
  );
}

export function Crashed() {
  return (
    <main>
      <Page title={t().shell.crashed} narrow>
        <Empty text={t().shell.crashedText}>
          <Button kind="primary" onClick={() => location.reload()}>
            {t().shell.reload}
          </Button>
        </Empty>
      </Page>
    </main>
  );
}
