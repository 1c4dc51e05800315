format: 1
name: small
target_prestige: 18
last_round: 60
tie_breaks: [later_seat]
start: {credits: 3, batteries: 1}
limits: {credits: 40, batteries: 24, neutral_keys: 12}
level_capacity: [3, 3, 4, 5, 6]
reward_spaces: 2
public_contracts: 2
cards_drawn: 4
mechanic: [1, 2]
hacker: [6, 5]
store: {start: 1, sell: [{credits: 3}, {credits: 1}], buy: [4, 3]}
reward_backs: {green: {prestige: 1}}
divers:
  metal: &taker
    basic: [{action: take}]
    upgraded: [{action: take, kind: metal}, {gain: {neutral_keys: 1}}]
  plant: *taker
  fuel: *taker
  tech: *taker
  trader: {<<: *taker, basic: [{action: trade}]}
  spy: *taker
  engineer: *taker
  explorer: *taker
sponsors:
  - &patron {standard: [{gain: {credits: 1}}], advanced: [{cost: {credits: 2}, action: upgrade-any}]}
  - *patron
  - *patron
  - *patron
  - *patron
contracts:
  - {id: 01, fixed: {metal: 1, plant: 1}, gain: {prestige: 1}}
  - {id: no, free: [2, 1], gain: {prestige: 2}}
rewards:
  - &token {id: a, back: green, front: [{action: haul}]}
  - {<<: *token, id: b}
  - {<<: *token, id: c}
  - {<<: *token, id: d}
  - {<<: *token, id: e}
  - {<<: *token, id: f}
  - {<<: *token, id: g}
  - {<<: *token, id: h}
  - {<<: *token, id: i}
  - {<<: *token, id: j}
