import { useLayoutEffect } from "preact/hooks";
import { isBuiltIn, isPlayName, useEdition } from "../api/editions";
import type { Edition } from "../gen/otys/rules/v1/edition_pb";
import { t } from "../i18n";
import { address, queryValue } from "../router";
import { Page } from "../ui/Page";
import { Loaded } from "../ui/Status";
import { rulesAddress } from "./addresses";
import { chapterNames, RulesReference } from "./RulesReference";

/** The chapters arrive after the page has loaded, too late for the browser to scroll to the one in the address. */
function Chapters({ edition }: { edition: Edition }) {
  const { hash } = address.value;
  useLayoutEffect(() => {
    document.getElementById(hash.slice(1))?.scrollIntoView();
  }, [hash]);
  return (
    <div class="stack">
      {!isBuiltIn(edition.name) && (
        <p class="note">
          {t().options.edition}:{" "}
          {isPlayName(queryValue("edition")) ? t().ownBox.playersEdition(edition.name) : edition.name}
        </p>
      )}
      <RulesReference edition={edition} />
    </div>
  );
}

export function RulesPage() {
  const words = t().rules;
  const name = queryValue("edition");
  const learn = (
    <a class="button primary" href="/learn">
      {t().home.learn}
    </a>
  );
  return (
    <Page title={words.title} lead={words.lead} actions={learn}>
      <div class="columns with-side">
        <nav class="panel rules-contents" aria-label={words.contents}>
          {chapterNames.map((chapter) => (
            <a key={chapter} href={`#rules-${chapter}`}>
              {words.chapters[chapter]}
            </a>
          ))}
          <a href={rulesAddress("differences", name)}>{t().differences.title}</a>
          <a href="/editions">{t().ownBox.title}</a>
        </nav>
        <div class="panel">
          <Loaded from={useEdition({ name })}>{(edition) => <Chapters edition={edition} />}</Loaded>
        </div>
      </div>
    </Page>
  );
}
