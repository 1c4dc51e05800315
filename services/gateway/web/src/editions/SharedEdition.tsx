import { useMemo } from "preact/hooks";
import { useAction } from "../api/hooks";
import type { Edition } from "../gen/otys/rules/v1/edition_pb";
import type { GetSharedEditionResponse } from "../gen/otys/rules/v1/own_edition_service_pb";
import { language } from "../i18n";
import { Button } from "../ui/Button";
import { Page, Panel } from "../ui/Page";
import { PlayerLink } from "../ui/players";
import { ErrorNote } from "../ui/Status";
import { BalancePanel } from "./BalancePanel";
import { partsOf, textsOf, type Box } from "./box";
import { BoxView, Progress } from "./BoxView";
import { useCreateEdition } from "./creating";
import { Download } from "./files";
import { PlayPanel, useTry } from "./playing";
import { t } from "./texts";

interface Props {
  shared: GetSharedEditionResponse;
  edition: Edition;
  house: Edition;
}

/** What a link to somebody else's edition shows. */
export function SharedEdition({ shared, edition, house }: Props) {
  const words = t().editions;
  const box = useMemo(
    (): Box => ({
      parts: partsOf(edition),
      houseTexts: textsOf(house),
      problems: new Map(),
      confirmed: shared.confirmed,
    }),
    [shared, house, language.value],
  );
  const playName = () => Promise.resolve(shared.playName);
  const play = useTry(playName);
  const createEdition = useCreateEdition();
  const copy = useAction(() => createEdition({ copyOf: shared.playName }));
  return (
    <Page
      title={edition.name}
      lead={
        <>
          <p class="row">
            {words.madeBy} <PlayerLink id={shared.ownerId} />
          </p>
          <Progress box={box} />
        </>
      }
      actions={
        <Button kind="primary" busy={play.busy} onClick={play.run}>
          {words.try}
        </Button>
      }
    >
      <ErrorNote error={play.error} />
      <BoxView box={box}>
        <div class="columns">
          <div class="stack">
            <PlayPanel playName={playName} />
            <BalancePanel edition={edition} playName={playName} />
          </div>
          <Panel title={words.copyTitle}>
            <p>{words.copyLead}</p>
            <p>
              <Button busy={copy.busy} onClick={copy.run}>
                {words.copy}
              </Button>
            </p>
            <ErrorNote error={copy.error} />
            <Download name={edition.name} which={() => Promise.resolve({ name: shared.playName })} />
          </Panel>
        </div>
      </BoxView>
    </Page>
  );
}
