import "./replay.css";
import type { ComponentChild } from "preact";
import { useLoad } from "../api/hooks";
import { download } from "../download";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { useTitle } from "../ui/Page";
import { LoadedPage } from "../ui/Status";
import { fileId, hasOpenedRecord, loadGame, namesOf, type Game } from "./game";
import { OpenRecordPage } from "./OpenRecordPage";

interface Props {
  id: string;
  tab: "replay" | "review";
  children: (game: Game) => ComponentChild;
}

function Head({ id, tab, game }: Omit<Props, "children"> & { game: Game }) {
  const title = `${t()[tab].title}: ${namesOf(game).join(" – ")}`;
  const other = tab === "replay" ? "review" : "replay";
  useTitle(title);
  return (
    <div class="panel-head">
      <h1>{title}</h1>
      <div class="row">
        {(Boolean(game.result?.places.length) || other === "replay") && (
          <a class="button small" href={`/${other}/${id}`}>
            {t()[other].title}
          </a>
        )}
        <Button size="small" onClick={() => download(`otys-${id}.json`, game.record)}>
          {t().common.download}
        </Button>
      </div>
    </div>
  );
}

function Frame({ id, tab, children }: Props) {
  return (
    <LoadedPage from={useLoad(() => loadGame(id), [id])}>
      {(game) => (
        <div class="viewer">
          <Head id={id} tab={tab} game={game} />
          {children(game)}
        </div>
      )}
    </LoadedPage>
  );
}

/** What the replay and the review share: the game, its title and the way from one to the other. */
export function RecordFrame(props: Props) {
  return props.id === fileId && !hasOpenedRecord() ? <OpenRecordPage /> : <Frame {...props} />;
}
