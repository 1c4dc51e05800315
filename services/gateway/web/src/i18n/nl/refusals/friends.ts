import type { FriendsRefusals } from "../../../api/refusals/friends.gen";
import type { RefusalTexts } from "../../refusalTexts";
import { waitText } from "../../wait";

export const friends: RefusalTexts<FriendsRefusals> = {
  BAD_FRIEND_LINK: "Deze vriendenlink werkt niet. Vraag om een nieuwe.",
  BOTS_HAVE_NO_FRIENDS: ({ name }) => `${name} is een bot, en alleen mensen kunnen vrienden zijn.`,
  FRIENDSHIP_DECLINED: ({ name }) => `Je kunt ${name} niet opnieuw vragen, maar ${name} kan jou wel vragen.`,
  NO_FRIEND_REQUEST: "Dit verzoek wacht niet meer op je antwoord.",
  OWN_FRIEND: "Je kunt niet je eigen vriend zijn.",
  THEIR_FRIENDS_FULL: ({ name }) => `${name} heeft geen plaats voor meer vrienden of verzoeken.`,
  TOO_MANY_FRIEND_REQUESTS: ({ seconds }) =>
    `Dat waren te veel vriendschapsverzoeken. Probeer het over ${waitText(seconds, "nl")} opnieuw.`,
  TOO_MANY_FRIENDS: ({ most }) => `Je kunt hoogstens ${most} vrienden hebben. Verwijder er eerst een.`,
  TOO_MANY_OPEN_FRIEND_REQUESTS: ({ most }) =>
    `Hoogstens ${most} van je verzoeken kunnen op antwoord wachten. Trek er eerst een in.`,
};
