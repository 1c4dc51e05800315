import { Fragment } from "preact";
import { online } from "../api/socket";
import { t } from "../i18n";
import { address } from "../router";
import { findRoute } from "../routes";

export function App() {
  const { pathname } = address.value;
  const found = findRoute(pathname);
  return (
    <>
      <Fragment key={pathname}>{found?.route.page(found.id)}</Fragment>
      <div role="status">{!online.value && <p class="offline">{t().common.offline}</p>}</div>
    </>
  );
}
