import { useMemo, useState } from "preact/hooks";
import { isBusy, isUnreachable } from "../api/errors";
import { useAction } from "../api/hooks";
import type { Edition } from "../gen/otys/rules/v1/edition_pb";
import { language } from "../i18n";
import { navigate, setQuery } from "../router";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Field } from "../ui/forms";
import { Page, Panel } from "../ui/Page";
import { ErrorNote } from "../ui/Status";
import { BalancePanel } from "./BalancePanel";
import { partsOf, placeProblems, textsOf, type Box } from "./box";
import { BoxView, hasProblems, Progress, wholeTab } from "./BoxView";
import { ownEditions } from "./client";
import type { DraftKeeper } from "./DraftKeeper";
import { Download, Upload } from "./files";
import { PlayPanel, useTry } from "./playing";
import { Problems } from "./problems";
import { SharePanel } from "./SharePanel";
import { t } from "./texts";

function SaveTrouble({ keeper }: { keeper: DraftKeeper }) {
  const words = t().editions.saving;
  const failure = keeper.failure.value;
  const resolve = useAction((keep: "mine" | "theirs") => keeper.resolve(keep));
  if (!failure) return null;
  if (isUnreachable(failure) || isBusy(failure)) return <p class="note warn">{words.later}</p>;
  if (!keeper.conflicts) return <ErrorNote error={failure} />;
  return (
    <div class="note warn" role="alert">
      <p>{words.conflict}</p>
      <div class="row">
        <Button onClick={() => resolve.run("mine")}>{words.keepMine}</Button>
        <Button onClick={() => resolve.run("theirs")}>{words.takeTheirs}</Button>
      </div>
      <ErrorNote error={resolve.error} />
    </div>
  );
}

function FilePanel({ keeper, box }: { keeper: DraftKeeper; box: Box }) {
  const words = t().editions;
  const { draft } = keeper.work.value;
  const replace = async (file: Uint8Array) => {
    const problems = await keeper.replace(file);
    // A piece stays confirmed if the file has it just the same.
    const [before, after] = [textsOf(draft), textsOf(keeper.work.value.draft)];
    keeper.setConfirmed(box.confirmed.filter((key) => before.get(key) === after.get(key)));
    return problems;
  };
  const remove = async () => {
    await ownEditions.deleteOwnEdition({ id: keeper.stored.value.id });
    keeper.forget();
    navigate("/editions", { replace: true });
  };
  return (
    <Panel title={words.file.title}>
      <Field label={words.name} value={draft.name} onChange={(name) => keeper.edit((each) => (each.name = name))} />
      <Problems problems={box.problems.get("name")} />
      <p>{words.file.lead}</p>
      <Download name={draft.name} which={async () => ({ ownEditionId: (await keeper.save()).id })} />
      <Upload label={words.file.replace} upload={replace} />
      <p>
        <ConfirmButton label={words.delete} warning={words.deleteWarning} act={remove} />
      </p>
    </Panel>
  );
}

/** The owner's page of an edition. */
export function Editor({ keeper, house }: { keeper: DraftKeeper; house: Edition }) {
  const words = t().editions;
  const { draft, confirmed } = keeper.work.value;
  const stored = keeper.stored.value;
  // The problems are those of the last save, whose cards may have had other numbers.
  const locate = () => placeProblems(keeper.stored.value.draft ?? draft, keeper.stored.value.problems);
  const box: Box = {
    parts: useMemo(() => partsOf(draft), [draft, language.value]),
    houseTexts: useMemo(() => textsOf(house), [house, language.value]),
    problems: useMemo(locate, [stored]),
    confirmed,
  };
  const [wantedToPlay, setWantedToPlay] = useState(false);
  const playName = async () => {
    const saved = await keeper.save();
    if (saved.playName) return saved.playName;
    setWantedToPlay(true);
    setQuery({ part: box.parts.find((part) => hasProblems({ ...box, problems: locate() }, part))?.name ?? wholeTab });
    scrollTo(0, 0);
    return "";
  };
  const play = useTry(playName);
  return (
    <Page
      title={draft.name.trim() || t().ownBox.title}
      lead={<Progress box={box} />}
      actions={
        <>
          <Button kind="primary" busy={play.busy} onClick={play.run}>
            {words.try}
          </Button>
          <small>{keeper.unsaved.value ? words.saving.unsaved : words.saving.saved}</small>
        </>
      }
    >
      <SaveTrouble keeper={keeper} />
      {play.error !== keeper.failure.value && <ErrorNote error={play.error} />}
      {wantedToPlay && stored.problems.length > 0 && (
        <p class="note bad" role="alert">
          {words.mendFirst(stored.problems.length)}
        </p>
      )}
      <BoxView box={box} keeper={keeper}>
        <div class="columns">
          <div class="stack">
            <PlayPanel playName={playName} />
            <BalancePanel edition={draft} playName={playName} />
          </div>
          <div class="stack">
            <SharePanel keeper={keeper} />
            <FilePanel keeper={keeper} box={box} />
          </div>
        </div>
      </BoxView>
    </Page>
  );
}
