import type { FriendsRefusals } from "../../../api/refusals/friends.gen";
import type { RefusalTexts } from "../../refusalTexts";
import { waitText } from "../../wait";

// The server's sentences would change the first letter of a name.
export const friends: Partial<RefusalTexts<FriendsRefusals>> = {
  BOTS_HAVE_NO_FRIENDS: ({ name }) => `${name} is a bot, and only people can be friends.`,
  CHALLENGES_FROM_FRIENDS_ONLY: ({ name }) => `${name} takes challenges only from friends.`,
  CHALLENGES_FROM_MEMBERS_ONLY: ({ name }) =>
    `${name} takes challenges only from friends and from members: people who have given their account a password.`,
  THEIR_FRIENDS_FULL: ({ name }) => `${name} has no room for more friends or requests.`,
  TOO_MANY_FRIEND_REQUESTS: ({ seconds }) =>
    `That was too many friend requests. Try again in ${waitText(seconds, "en")}.`,
};
