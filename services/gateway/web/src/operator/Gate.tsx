import "./operator.css";
import type { ComponentChildren } from "preact";
import { accountLink } from "../accounts/accountLink";
import { me } from "../api/session";
import { Empty, Page } from "../ui/Page";
import { isOperator } from "./client";
import { t } from "./texts";

/** Shows its content to moderators, or to operators alone. The server checks each call too. */
export function Gate({ operatorOnly, children }: { operatorOnly?: boolean; children: ComponentChildren }) {
  const words = t().operator;
  if (operatorOnly ? isOperator() : me.value?.role) return <>{children}</>;
  return (
    <Page title={words.title} narrow>
      <Empty text={operatorOnly ? words.onlyOperators : words.onlyModerators}>
        {!me.value && (
          <a class="button primary" href={accountLink()}>
            {t().account.signIn}
          </a>
        )}
      </Empty>
    </Page>
  );
}

export function BackLink() {
  return <a href="/operator">‹ {t().operator.back}</a>;
}
