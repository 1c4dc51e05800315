import { useEffect, useId, useMemo, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorNote, Spinner } from "../../ui/Status";
import { Tool } from "./GameFrame";
import { NoteKeeper } from "./NoteKeeper";

const maxLength = 2000;

function Conflict({ keeper, text, rival }: { keeper: NoteKeeper; text: string; rival: string }) {
  const words = t().notes;
  return (
    <div class="note warn ot-note-conflict" role="alert">
      <p>{rival ? words.changed : words.emptied}</p>
      {rival && <blockquote dir="auto">{rival}</blockquote>}
      <div class="row">
        {rival && text && (
          <Button size="small" kind="primary" onClick={() => keeper.settle(`${rival}\n${text}`)}>
            {words.keepBoth}
          </Button>
        )}
        <Button size="small" onClick={() => keeper.settle(text)}>
          {words.keepThese}
        </Button>
        <Button size="small" onClick={() => keeper.settle(rival)}>
          {words.keepThose}
        </Button>
      </div>
    </div>
  );
}

function Editor({ keeper, shared }: { keeper: NoteKeeper; shared: boolean }) {
  const words = t().notes;
  const id = useId();
  useEffect(() => {
    const sync = () => keeper.sync();
    const flush = () => keeper.flush();
    sync();
    addEventListener("focus", sync);
    document.addEventListener("visibilitychange", flush);
    return () => {
      removeEventListener("focus", sync);
      document.removeEventListener("visibilitychange", flush);
      flush();
    };
  }, [keeper]);
  const [text, rival, error] = [keeper.text.value, keeper.rival.value, keeper.error.value];
  const failure = <ErrorNote error={error} onRetry={() => keeper.sync()} />;
  if (text === undefined) return error ? failure : <Spinner />;
  const progress = error || rival !== undefined ? words.unsaved : words.saving;
  return (
    <div class="stack">
      <div class="field">
        <label for={id}>{words.label}</label>
        <textarea
          id={id}
          class="ot-note-text"
          dir="auto"
          rows={8}
          maxLength={maxLength}
          value={text}
          aria-describedby={`${id}-hint`}
          onInput={(event) => keeper.edit(event.currentTarget.value)}
        />
        <small id={`${id}-hint`}>{shared ? words.hintShared : words.hint}</small>
      </div>
      <p class="soft" role="status">
        {keeper.unsaved ? progress : text && t().common.saved}
      </p>
      {rival !== undefined && <Conflict keeper={keeper} text={text} rival={rival} />}
      {failure}
    </div>
  );
}

/** The button for a player's private notes, and a warning for as long as closed notes could not be saved. */
export function Notes({ matchId, shared }: { matchId: string; shared: boolean }) {
  const words = t().notes;
  const keeper = useMemo(() => new NoteKeeper(matchId), [matchId]);
  useEffect(() => () => keeper.stop(), [keeper]);
  const [open, setOpen] = useState(false);
  const stuck = keeper.unsaved && (Boolean(keeper.error.value) || keeper.rival.value !== undefined);
  return (
    <>
      <Tool sign="note" label={words.title} onPress={() => setOpen(true)} />
      {open && (
        <Dialog title={words.title} onClose={() => setOpen(false)}>
          <Editor keeper={keeper} shared={shared} />
        </Dialog>
      )}
      {stuck && !open && (
        <div class="ot-notices" role="alert">
          <div class="ot-notice is-asking">
            <p>{words.unsaved}</p>
            <Button size="small" onClick={() => setOpen(true)}>
              {words.open}
            </Button>
          </div>
        </div>
      )}
    </>
  );
}
