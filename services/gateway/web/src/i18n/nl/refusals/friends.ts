import type { FriendsRefusals } from "../../../api/refusals/friends.gen";
import type { RefusalTexts } from "../../refusalTexts";
import { waitText } from "../../wait";

export const friends: RefusalTexts<FriendsRefusals> = {
  BAD_FRIEND_LINK: "Deze vriendenlink werkt niet. Vraag om een nieuwe.",
  BLOCKED_BY_YOU: ({ name }) => `Je hebt ${name} geblokkeerd. Deblokkeer die speler eerst.`,
  BOTS_HAVE_NO_FRIENDS: ({ name }) => `${name} is een bot, en alleen mensen kunnen vrienden zijn.`,
  CANNOT_BLOCK: "Je kunt jezelf, je eigen bots en de huisbots niet blokkeren.",
  CHALLENGES_FROM_FRIENDS_ONLY: ({ name }) => `${name} neemt alleen uitdagingen van vrienden aan.`,
  CHALLENGES_FROM_MEMBERS_ONLY: ({ name }) =>
    `${name} neemt alleen uitdagingen aan van vrienden en van leden: spelers die hun account een wachtwoord hebben gegeven.`,
  FRIENDSHIP_DECLINED: ({ name }) => `Je kunt ${name} niet opnieuw vragen, maar ${name} kan jou wel vragen.`,
  NO_FRIEND_REQUEST: "Dit verzoek wacht niet meer op je antwoord.",
  OWN_FRIEND: "Je kunt niet je eigen vriend zijn.",
  SHIELDED_BY_YOU: ({ name }) => `Je schild weert ${name}. Word eerst vrienden, of zet het schild uit.`,
  THEIR_FRIENDS_FULL: ({ name }) => `${name} heeft geen plaats voor meer vrienden of verzoeken.`,
  TOO_MANY_BLOCKS: ({ most }) => `Je kunt hoogstens ${most} spelers blokkeren. Deblokkeer er eerst een.`,
  TOO_MANY_FRIEND_REQUESTS: ({ seconds }) =>
    `Dat waren te veel vriendschapsverzoeken. Probeer het over ${waitText(seconds, "nl")} opnieuw.`,
  TOO_MANY_FRIENDS: ({ most }) => `Je kunt hoogstens ${most} vrienden hebben. Verwijder er eerst een.`,
  TOO_MANY_OPEN_FRIEND_REQUESTS: ({ most }) =>
    `Hoogstens ${most} van je verzoeken kunnen op antwoord wachten. Trek er eerst een in.`,
};
