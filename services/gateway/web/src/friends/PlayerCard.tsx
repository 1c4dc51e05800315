import "./friends.css";
import { nameOf } from "../api/accounts";
import { scoring } from "../api/clients";
import { useLoad } from "../api/hooks";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { Avatar } from "../ui/players";
import { Loaded } from "../ui/Status";
import { FriendButton } from "./FriendButton";

interface Props {
  accountId: string;
  /** The size of the table, for each has a rating of its own. */
  players: number;
  onClose: () => void;
}

/** Who an opponent is, over the board, so that the game stays as it was. */
export function PlayerCard({ accountId, players, onClose }: Props) {
  const words = t().friends;
  const loaded = useLoad(() => scoring.getProfile({ accountId }), [accountId]);
  return (
    <Dialog title={nameOf(accountId)} onClose={onClose}>
      <div class="stack">
        <div class="player-card">
          <Avatar id={accountId} large />
          <Loaded from={loaded}>
            {({ profile }) => {
              const rating = profile?.ratings.find((each) => each.players === players);
              const record = profile?.statistics.find((each) => each.players === players);
              return (
                <div>
                  <b>{rating ? words.rating(rating.rating) : t().bots.noRating}</b>
                  <p class="soft">{words.record(players, record?.games ?? 0, record?.wins ?? 0)}</p>
                </div>
              );
            }}
          </Loaded>
        </div>
        <div class="row">
          <a class="button small" href={`/player/${accountId}?players=${players}`}>
            {t().account.profile}
          </a>
          <FriendButton accountId={accountId} how="fetch" />
        </div>
      </div>
    </Dialog>
  );
}
