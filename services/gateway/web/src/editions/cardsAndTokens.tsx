import { create } from "@bufbuild/protobuf";
import { ContractCard } from "../game/pieces/ContractCard";
import { RewardToken, TokenBack, tokenColours } from "../game/pieces/RewardToken";
import { amountsText, capitalised, contractText, effectsText, wordFor } from "../game/words/tiles";
import { ContractSchema, RewardBackSchema, RewardSchema, type Edition } from "../gen/otys/rules/v1/edition_pb";
import { Choice } from "../ui/forms";
import { ContractForm } from "./forms/ContractForm";
import { EffectsForm } from "./forms/EffectsForm";
import { AmountSteppers, gainNames } from "./forms/Stepper";
import type { Addition, Part, Piece } from "./piece";
import { t } from "./texts";

const mostOfEach = 64;
const mostColours = 4;

/** The first id such as "c33" that none of a list has. */
function freeId(letter: string, list: { id: string }[]): string {
  for (let number = list.length + 1; ; number++) {
    const id = letter + String(number).padStart(2, "0");
    if (!list.some((each) => each.id === id)) return id;
  }
}

export function contractsPart({ contracts }: Edition): Part {
  const words = t().editions;
  const pieces = contracts.map((contract, index): Piece => ({
    key: `contract:${contract.id}`,
    title: words.pieces.card(index + 1),
    source: "house",
    field: `contracts[${index}]`,
    text: contractText(contract),
    art: () => <ContractCard contract={contract} />,
    form: (edit) => (
      <ContractForm value={contract} onChange={(changed) => edit((draft) => (draft.contracts[index] = changed))} />
    ),
    remove: (draft) => draft.contracts.splice(index, 1),
  }));
  const id = freeId("c", contracts);
  const addition: Addition = {
    label: words.addCard,
    key: `contract:${id}`,
    add: (draft) => draft.contracts.push(create(ContractSchema, { id, fixed: {}, gain: { prestige: 1 } })),
  };
  return { name: "contracts", pieces, additions: contracts.length < mostOfEach ? [addition] : [] };
}

const colourName = (colour: string) => wordFor(t().editions.colours, colour);

function tokens(edition: Edition): Piece[] {
  const words = t().editions;
  const colours = edition.rewardBacks.map(({ name }) => ({ value: name, label: capitalised(colourName(name)) }));
  return edition.rewards.map((reward, index) => {
    const previous = edition.rewards[index - 1];
    return {
      key: `reward:${reward.id}`,
      title: words.pieces.token(index + 1),
      source: "house",
      field: `rewards[${index}]`,
      text: `${capitalised(colourName(reward.back))}. ${reward.front.length > 0 ? effectsText(reward.front) : ""}`,
      art: () => <RewardToken edition={edition} id={reward.id} />,
      form: (edit) => (
        <>
          <Choice
            label={words.forms.colour}
            value={reward.back}
            onChange={(back) => edit((draft) => (draft.rewards[index] = { ...reward, back }))}
            options={colours}
          />
          <EffectsForm
            tile="reward"
            value={reward.front}
            onChange={(front) => edit((draft) => (draft.rewards[index] = { ...reward, front }))}
          />
        </>
      ),
      copyPrevious: previous && ((draft) => (draft.rewards[index] = { ...previous, id: reward.id })),
      remove: (draft) => draft.rewards.splice(index, 1),
    };
  });
}

// A colour's name may be any text, which a key may not.
const backKey = (colour: string) => `back:${encodeURIComponent(colour)}`.slice(0, 40);

function backs(edition: Edition): Piece[] {
  const words = t().editions;
  return edition.rewardBacks.map((back, index) => {
    const needed = edition.rewardBacks.length === 1 || edition.rewards.some((reward) => reward.back === back.name);
    return {
      key: backKey(back.name),
      title: words.pieces.back(colourName(back.name)),
      source: "rulebook",
      field: `reward_backs.${back.name}`,
      text: t().rules.rewardBack(amountsText(back.gain)),
      art: () => <TokenBack edition={edition} back={back} />,
      form: (edit) => (
        <AmountSteppers
          label={words.forms.paysPerContract}
          names={gainNames}
          value={back.gain}
          onChange={(gain) => edit((draft) => (draft.rewardBacks[index] = { ...back, gain }))}
        />
      ),
      remove: needed ? undefined : (draft) => draft.rewardBacks.splice(index, 1),
    };
  });
}

function newColour(name: string): Addition {
  return {
    label: t().editions.addColour(colourName(name)),
    key: backKey(name),
    add: (draft) => {
      draft.rewardBacks.push(create(RewardBackSchema, { name, gain: { credits: 1 } }));
      // A token's shape follows from this order, which is also the server's.
      draft.rewardBacks.sort((a, b) => (a.name < b.name ? -1 : 1));
    },
  };
}

export function rewardsPart(edition: Edition): Part {
  const { rewards, rewardBacks } = edition;
  const id = freeId("r", rewards);
  const newToken: Addition = {
    label: t().editions.addToken,
    key: `reward:${id}`,
    add: (draft) => draft.rewards.push(create(RewardSchema, { id, back: rewardBacks[0]?.name, front: [{}] })),
  };
  const unused = [...tokenColours.keys()].filter((colour) => !rewardBacks.some(({ name }) => name === colour));
  return {
    name: "rewards",
    pieces: [...tokens(edition), ...backs(edition)],
    additions: [
      ...(rewards.length < mostOfEach ? [newToken] : []),
      ...(rewardBacks.length < mostColours ? unused.map(newColour) : []),
    ],
  };
}
