import { Step } from "../../gen/otys/rules/v1/position_pb";
import { t } from "../../i18n";
import { classes } from "../classes";
import { boardOf, contractOf, upTo } from "../lookup";
import { CardBack, ContractCard } from "../pieces/ContractCard";
import { seatName } from "../words/happenings";
import { contractText } from "../words/tiles";
import { useScene } from "./context";
import { Spot } from "./Spot";
import { spots } from "./spots";

const maxCardBacks = 6;

function Card({ id, title }: { id: string; title: string }) {
  const { edition, offers, position } = useScene();
  const contract = contractOf(edition, id);
  const ready = offers?.lit.has(spots.contract(id)) && position.turn?.step !== Step.KEEP;
  return (
    <Spot
      id={spots.contract(id)}
      class="ot-card-spot"
      piece={`contract:${id}`}
      title={title}
      text={contractText(contract)}
    >
      <ContractCard contract={contract} />
      {ready && <span class="ot-ribbon">{t().game.moves.fulfil}</span>}
    </Spot>
  );
}

/** The public contracts and the deck. */
export function Market() {
  const { colony } = useScene().position;
  const words = t().game.board;
  if (!colony) return null;
  return (
    <section class="ot-market" aria-label={words.contracts}>
      <span class="ot-caption">{words.contracts}</span>
      <div class="ot-cards">
        <Spot
          id={spots.deck}
          class="ot-card-spot ot-deck"
          title={words.deck}
          text={words.deckText(colony.deckCount, colony.discards.length)}
        >
          <CardBack count={colony.deckCount} />
        </Spot>
        {colony.contracts.map((id, space) =>
          // In a puzzle, a contract that turns up stays face down.
          id ? (
            <Card key={id} id={id} title={words.publicContract} />
          ) : (
            <Spot key={space} class="ot-card-spot" title={words.publicContract} text={words.faceDown}>
              <CardBack />
            </Spot>
          ),
        )}
      </div>
    </section>
  );
}

/** The hand of the seat in focus, and the cards that it has just drawn. */
export function Hand() {
  const { position, focus, names, emptyHand } = useScene();
  const words = t().game.board;
  const { hand, handCount } = boardOf(position, focus);
  const drawn = position.turn?.drawn ?? [];
  const caption = position.viewer === focus ? words.yourHand : words.handOf(seatName(names, focus));
  return (
    <>
      <section class={classes("ot-hand", { empty: handCount === 0 })} aria-label={caption}>
        <span class="ot-caption">{caption}</span>
        <div class="ot-cards">
          {hand.map((id) => (
            <Card key={id} id={id} title={words.privateContract} />
          ))}
          {upTo(Math.min(handCount - hand.length, maxCardBacks)).map((n) => (
            <Spot key={n} class="ot-card-spot" title={words.privateContract} text={words.hidden}>
              <CardBack />
            </Spot>
          ))}
          {handCount === 0 && <p class="ot-hand-empty">{emptyHand ?? words.emptyHand}</p>}
        </div>
      </section>
      {drawn.length > 0 && (
        <section class="ot-drawn" aria-label={words.drawn}>
          <span class="ot-caption">{words.drawn}</span>
          <div class="ot-cards">
            {drawn.map((id) => (
              <Card key={id} id={id} title={words.privateContract} />
            ))}
          </div>
        </section>
      )}
    </>
  );
}
