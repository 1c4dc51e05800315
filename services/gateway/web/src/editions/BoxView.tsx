import "./editions.css";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { queryValue, setQuery } from "../router";
import { Button } from "../ui/Button";
import { Choice } from "../ui/forms";
import { Panel } from "../ui/Page";
import { countConfirmed, markOf, piecesOf, type Box } from "./box";
import type { DraftKeeper } from "./DraftKeeper";
import { MarkBadge } from "./MarkBadge";
import type { Part, Piece } from "./piece";
import { PieceDialog } from "./PieceDialog";
import { Problems, problemText } from "./problems";
import { t } from "./texts";

/** The tab that is about the edition as a whole. */
export const wholeTab = "play";

interface Props {
  box: Box;
  /** Without one, the box can only be looked at. */
  keeper?: DraftKeeper;
}

export function hasProblems(box: Box, part: Part): boolean {
  return box.problems.has(part.name) || part.pieces.some(({ key }) => box.problems.has(key));
}

/** A tap changes one piece, so the others are not drawn again. A colour that comes or goes changes the tokens' shapes. */
function Art({ piece, among }: { piece: Piece; among: number }) {
  return useMemo(() => <span class="piece-art">{piece.art()}</span>, [piece.text, among]);
}

function Pieces({ box, part, keeper }: Props & { part: Part }) {
  const words = t().editions;
  const [openKey, open] = useState<string>();
  const opened = part.pieces.find(({ key }) => key === openKey);
  return (
    <Panel>
      {keeper && <p class="soft">{words.parts[part.name].hint}</p>}
      <Problems problems={box.problems.get(part.name)} />
      <ul class="pieces" data-part={part.name}>
        {part.pieces.map((piece) => (
          <li key={piece.key} data-mark={markOf(box, piece)}>
            <button type="button" onClick={() => open(piece.key)}>
              <span class="piece-title">{piece.title}</span>
              <Art piece={piece} among={part.pieces.length} />
              <span class="visually-hidden">{piece.text}</span>
              <MarkBadge mark={markOf(box, piece)} />
              {box.problems.get(piece.key)?.map((problem, index) => (
                <small key={index} class="piece-problem">
                  {problemText(problem)}
                </small>
              ))}
            </button>
          </li>
        ))}
      </ul>
      {keeper && part.additions.length > 0 && (
        <div class="row">
          {part.additions.map(({ label, key, add }) => (
            <Button
              key={label}
              size="small"
              onClick={() => {
                keeper.edit(add);
                open(key);
              }}
            >
              {label}
            </Button>
          ))}
        </div>
      )}
      {opened && <PieceDialog box={box} piece={opened} siblings={part.pieces} keeper={keeper} onOpen={open} />}
    </Panel>
  );
}

export function Progress({ box }: { box: Box }) {
  const pieces = piecesOf(box.parts);
  const confirmed = countConfirmed(box, pieces);
  const house = pieces.filter((piece) => markOf(box, piece) === "house").length;
  return (
    <label class="box-progress">
      <progress value={confirmed} max={pieces.length} />
      {t().editions.progress(confirmed, pieces.length, house)}
    </label>
  );
}

/** A tab for each part of the box, and one for the children, which are about the whole. */
export function BoxView({ box, keeper, children }: Props & { children: ComponentChildren }) {
  const words = t().editions;
  const asked = queryValue("part");
  const part = asked === wholeTab ? undefined : (box.parts.find(({ name }) => name === asked) ?? box.parts[0]);
  const tabs = box.parts.map((each) => ({
    value: each.name,
    label: words.parts[each.name].title,
    detail: hasProblems(box, each)
      ? words.marks.problem
      : `${countConfirmed(box, each.pieces)} / ${each.pieces.length}`,
  }));
  return (
    <>
      <div class="box-tabs">
        <Choice
          label={words.tabs}
          value={part?.name ?? wholeTab}
          onChange={(name) => setQuery({ part: name })}
          options={[...tabs, { value: wholeTab, label: keeper ? words.playAndShare : t().shell.play }]}
        />
      </div>
      {part ? <Pieces key={part.name} box={box} part={part} keeper={keeper} /> : children}
    </>
  );
}
