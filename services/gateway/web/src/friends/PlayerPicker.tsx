import "./friends.css";
import { useEffect, useState } from "preact/hooks";
import { houseBotOf, nameOf, offerAccount } from "../api/accounts";
import { accounts } from "../api/clients";
import { me } from "../api/session";
import type { Account } from "../gen/otys/lobby/v1/account_pb";
import { Presence, type Circle } from "../gen/otys/lobby/v1/friend_service_pb";
import { t } from "../i18n";
import { Field } from "../ui/forms";
import { PlayerName } from "../ui/players";
import { knownPlayers } from "./circle";

const mostShown = 8;
const typingPauseMs = 200;

interface ButtonsProps {
  label: string;
  players: Account[];
  circle: Circle | undefined;
  isChosen: (player: Account) => boolean;
  onPress: (player: Account) => void;
}

/** Players as buttons that can be switched on and off. A dot marks a friend who is online. */
export function PlayerButtons({ label, players, circle, isChosen, onPress }: ButtonsProps) {
  const isHere = ({ id }: Account) =>
    circle?.friends.some(({ account, presence }) => account?.id === id && presence !== Presence.OFFLINE);
  if (players.length === 0) return null;
  return (
    <div class="player-buttons" role="group" aria-label={label}>
      {players.slice(0, mostShown).map((player) => (
        <button
          key={player.id}
          type="button"
          class="player"
          aria-pressed={isChosen(player)}
          onClick={() => onPress(player)}
        >
          <PlayerName id={player.id} name={player.name} />
          {isHere(player) && <i role="img" aria-label={t().friends.online} />}
        </button>
      ))}
    </div>
  );
}

/** The server's matches for a text. Suggestions are an extra, so a failure only leaves them out. */
function useSearch(query: string): Account[] {
  const [found, setFound] = useState<Account[]>([]);
  useEffect(() => {
    if (!query) {
      setFound([]);
      return;
    }
    let wanted = true;
    const search = async () => {
      const reply = await accounts.searchPlayers({ query, limit: 3 * mostShown }).catch(() => undefined);
      reply?.accounts.forEach(offerAccount);
      if (wanted) setFound(reply?.accounts ?? []);
    };
    const timer = setTimeout(() => void search(), typingPauseMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [query]);
  return found;
}

const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** An older account may have a house bot's name, so the bot goes by its id. */
const textFor = ({ id, name }: Account) => (houseBotOf(id) ? id : name);

interface Props {
  label: string;
  hint?: string;
  /** A name. */
  value: string;
  onChange: (name: string) => void;
  circle: Circle | undefined;
  /** Who could be meant. By default that is any person but the visitor. */
  fits?: (player: Account) => boolean;
}

export function isOtherPerson({ id, bot }: Account): boolean {
  return !bot && id !== me.value?.id;
}

/** A field for a player's name. Friends and recent opponents are buttons under it, and typing turns those into suggestions. */
export function PlayerPicker({ label, hint, value, onChange, circle, fits = isOtherPerson }: Props) {
  const words = t().friends;
  const [typed, setTyped] = useState("");
  const query = value ? typed.trim() : "";
  const known = knownPlayers(circle).filter(({ name }) => plain(name).includes(plain(query)));
  const strangers = useSearch(query).filter(({ id }) => !known.some((other) => other.id === id));
  const isChosen = (player: Account) => textFor(player) === value.trim();
  // Once a name is chosen without typing, the others only take up room.
  const players = [...known, ...strangers].filter((each) => fits(each) && (query || !value || isChosen(each)));
  const type = (text: string) => {
    setTyped(text);
    onChange(text);
  };
  const press = (player: Account) => {
    if (isChosen(player) && !query) onChange("");
    else onChange(textFor(player));
    setTyped("");
  };
  return (
    <div class="player-picker">
      <Field label={label} hint={hint} value={value} onChange={type} required />
      <PlayerButtons
        label={query ? words.suggestions : words.known}
        players={players}
        circle={circle}
        isChosen={isChosen}
        onPress={press}
      />
      <span class="visually-hidden" role="status">
        {query && players[0] && words.suggested(Math.min(players.length, mostShown), nameOf(players[0].id))}
      </span>
    </div>
  );
}
