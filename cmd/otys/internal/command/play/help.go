package play

import "strings"

var helpText = strings.Split(`Type a choice's number, or its move: key 3, take metal, fulfil c07 2, surface.
Commas join several, and Tab completes. A move marked ! cannot be taken back.

  undo      take back your last move      restart   take back the whole turn
  moves     every legal move in full      board     everybody's board
  tiles     what each tile and card does  log       the game so far
  rules     the game in one screen        hint      a bot's advice (unrated)
  say TEXT  say hello, good game, …       resign    give up your seat
  pause, calloff   offer that, or accept it; see also decline and resume
  quit      leave; the match waits for you, though a clock runs on

Each numbered row is a level: its sponsor, its two reward tokens, and then your
diver, resources and tokens there. The divers above them are at the surface.

  M P F T   metal, plant, fuel, tech      ·         room for one more
  ★ cr bat  prestige, credits, batteries  spy+      an upgraded diver
  o g       an orange or a green token    3cr: …    costs 3 credits
  any 2+1   2 of one kind, 1 of another   c07*      you have its resources
  12·45x+1  the keys in hand: key 3 is spent, and there is one neutral key
  hack 2/6  2 keys are spent; at 6 they all come back
  mech 1    how far a propeller moves a diver
  MP|·|T    another player's resources, from level 1 down`, "\n")

const rulesText = `Gather resources on five levels under the sea, and spend them on contracts.
The game ends with the round in which someone has %d prestige. The most wins.

A turn
  1. If you like, propel divers up or down your column, for 1 battery each.
  2. Play a key. It opens its level; an X key opens any level, but first moves
     all the sponsors one level deeper.
  3. Use that level's sponsor, and then your diver on that level. An expert
     takes a resource, the trader uses the store, the spy draws contracts or
     copies a neighbour, the engineer improves your Mechanic or Hacker, and the
     explorer takes a reward token.
  4. The key goes on your Hacker track. When that is full, all keys come back.
  5. The diver surfaces, and those above it sink one place. Or it stays, for
     1 battery.

Contracts
  At any point of your turn you may fulfil a public contract, or one in your
  hand. Its resources must all lie on one level. Each of your reward tokens on
  that level then pays a bonus.

'tiles' says what each piece on this table does.`
