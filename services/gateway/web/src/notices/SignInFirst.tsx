import { accountLink } from "../accounts/accountLink";
import { t } from "../i18n";
import { Empty, Page } from "../ui/Page";

export function SignInFirst({ title, text = t().notices.signIn }: { title: string; text?: string }) {
  return (
    <Page title={title} narrow>
      <Empty text={text}>
        <a class="button primary" href={accountLink()}>
          {t().account.signIn}
        </a>
      </Empty>
    </Page>
  );
}
