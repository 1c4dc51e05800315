import { t } from "../../i18n";
import { listOf } from "../../i18n/format";
import { Icon } from "../art/Icon";
import { amountsIn, kinds, upTo, type Kind } from "../lookup";
import { AmountGlyphs, Count } from "../pieces/Glyphs";
import { amountsText, kindName } from "../words/tiles";
import { useScene } from "./context";
import { Spot } from "./Spot";
import { spots } from "./spots";

function Row({ kind }: { kind: Kind }) {
  const { edition, position } = useScene();
  const words = t().game.board;
  const { sell = [], buy = [] } = edition.store ?? {};
  const stock = position.colony?.store?.[kind] ?? 0;
  const earns = sell[stock] ?? sell.at(-1);
  const price = buy[stock - 1];
  const stockText = words.stock(stock, buy.length);
  return (
    <div class="ot-store-row">
      <span class="ot-shelf" aria-hidden="true">
        {upTo(buy.length).map((space) => (
          <span key={space} class="ot-shelf-space">
            <Icon name={kind} />
            {space <= stock && (
              <span data-piece={`store:${kind}:${space}`}>
                <Icon name={kind} />
              </span>
            )}
          </span>
        ))}
      </span>
      <Spot
        id={spots.sell(kind)}
        class="ot-price"
        title={t().game.moves.sell(kindName(kind))}
        text={`${stockText} ${words.earns(amountsText(earns))}\n${words.sellPrices(sell.map(amountsText).join("; "))}`}
      >
        {amountsIn(earns).length > 0 ? <AmountGlyphs amounts={earns} /> : 0}
      </Spot>
      <Spot
        id={spots.buy(kind)}
        class="ot-price"
        title={t().game.moves.buy(kindName(kind))}
        text={`${stockText} ${price === undefined ? "" : words.costs(t().game.amounts.credits(price))}\n${words.buyPrices(listOf(buy.map(String)))}`}
      >
        {price === undefined ? "–" : <Count icon="credits" count={price} />}
      </Spot>
    </div>
  );
}

export function Store() {
  const words = t().game.board;
  return (
    <section class="ot-store" aria-label={words.store}>
      <div class="ot-store-row" aria-hidden="true">
        <span class="ot-caption">{words.store}</span>
        <small>{words.sell}</small>
        <small>{words.buy}</small>
      </div>
      {kinds.map((kind) => (
        <Row key={kind} kind={kind} />
      ))}
    </section>
  );
}
