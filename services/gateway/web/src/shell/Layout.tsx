import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { accountLink } from "../accounts/accountLink";
import { me } from "../api/session";
import { site, siteName } from "../api/site";
import { t } from "../i18n";
import { Bell } from "../notices/Bell";
import { address } from "../router";
import { Button } from "../ui/Button";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { Avatar } from "../ui/players";
import { Challenges } from "./Challenges";
import { install } from "./install";
import { useMyTables } from "./myTables";
import { useWaitingMatches, waitingMatches } from "./waitingMatches";

function NavLink({ href, wideOnly, children }: { href: string; wideOnly?: boolean; children: ComponentChildren }) {
  return (
    <a
      href={href}
      class={wideOnly ? "wide-only" : undefined}
      aria-current={address.value.pathname === href ? "page" : undefined}
    >
      {children}
    </a>
  );
}

function AccountLink() {
  if (!me.value) {
    return (
      <a class="button small" href={accountLink()}>
        {t().account.signIn}
      </a>
    );
  }
  return (
    <a class="player" href={accountLink()}>
      <Avatar id={me.value.id} />
      <span class="visually-hidden">{t().account.title}:</span> <bdi>{me.value.name}</bdi>
    </a>
  );
}

function Header() {
  const words = t().shell;
  const [first] = waitingMatches.value;
  const hasRole = Boolean(me.value?.role);
  return (
    <header class="site-header">
      <a class="logo" href="/" aria-label={siteName()}>
        <img src="/icon.svg" alt="" width={28} height={28} />
        {site.value?.name ? <bdi>{site.value.name}</bdi> : "tys"}
      </a>
      <nav aria-label={words.menu}>
        <NavLink href="/">{words.play}</NavLink>
        <NavLink href="/friends">{t().friends.title}</NavLink>
        <NavLink href="/leaderboards">{words.leaderboards}</NavLink>
        <NavLink href="/tournaments">{t().tournaments.title}</NavLink>
        <NavLink href="/bots" wideOnly>
          {t().bots.title}
        </NavLink>
        {/* A phone's row has room for five links. The footer has the others. */}
        <NavLink href="/rules" wideOnly={hasRole}>
          {words.rules}
        </NavLink>
        {hasRole && <NavLink href="/operator">{t().peace.manage}</NavLink>}
      </nav>
      <div class="site-tools">
        {first && (
          <a class="button small primary" href={`/match/${first.info?.matchId ?? ""}`}>
            {words.yourTurn(waitingMatches.value.length)}
          </a>
        )}
        <Bell />
        <LanguageSwitch />
        <AccountLink />
      </div>
    </header>
  );
}

/** How to reach those who run the site: a link if it is an address, and otherwise their words. */
function Contact({ text }: { text: string }) {
  const link = /^https?:\/\/\S+$/.test(text) ? text : /^[^\s@:?]+@[^\s@?]+$/.test(text) ? `mailto:${text}` : "";
  return (
    <p>
      {t().peace.contact}:{" "}
      {link ? (
        <a href={link} rel="noreferrer">
          {text}
        </a>
      ) : (
        <bdi>{text}</bdi>
      )}
    </p>
  );
}

function Footer() {
  return (
    <footer class="site-footer">
      <p class="row">
        <a href="/learn">{t().home.learn}</a>
        <a href="/rules">{t().shell.rules}</a>
        <a href="/differences">{t().differences.title}</a>
        <a href="/editions">{t().ownBox.title}</a>
        <a href="/bots">{t().bots.title}</a>
        <a href="/replay">{t().replay.open}</a>
        {install.value && (
          <Button size="small" onClick={install.value}>
            {t().shell.install}
          </Button>
        )}
      </p>
      {site.value?.contact && <Contact text={site.value.contact} />}
      <p>{t().shell.credit}</p>
    </footer>
  );
}

const firstAddress = address.peek();

export function Layout({ children }: { children: ComponentChildren }) {
  const main = useRef<HTMLElement | null>(null);
  useWaitingMatches();
  useMyTables();
  // A screen reader hears nothing of a new page unless the focus moves into it.
  useEffect(() => {
    if (address.value !== firstAddress && !main.current?.contains(document.activeElement)) {
      main.current?.focus({ preventScroll: true });
    }
  }, [address.value.pathname]);
  return (
    <div class="site">
      <button type="button" class="button primary skip" onClick={() => main.current?.focus()}>
        {t().shell.skip}
      </button>
      <Header />
      <Challenges />
      <main ref={main} tabIndex={-1}>
        {children}
      </main>
      <Footer />
    </div>
  );
}
