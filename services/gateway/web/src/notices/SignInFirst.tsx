import { accountLink } from "../accounts/accountLink";
import { t } from "../i18n";
import { Empty, Page } from "../ui/Page";

export function SignInFirst({ title }: { title: string }) {
  return (
    <Page title={title} narrow>
      <Empty text={t().notices.signIn}>
        <a class="button primary" href={accountLink()}>
          {t().account.signIn}
        </a>
      </Empty>
    </Page>
  );
}
