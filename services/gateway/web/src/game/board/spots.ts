/** The names of the things on the board. Those without a seat are on the large board or in the colony. */
export const spots = {
  /** A key by its word; that of a level is also the place where an X key goes. */
  key: (key: string | number) => `key:${key}`,
  spentKey: (key: string) => `spent:${key}`,
  diver: (seat: number, diver: string) => `diver:${seat}:${diver}`,
  hold: (seat: number, level: number) => `hold:${seat}:${level}`,
  resource: (level: number | string, kind: string) => `resource:${level}:${kind}`,
  take: (kind: string) => `take:${kind}`,
  sell: (kind: string) => `sell:${kind}`,
  buy: (kind: string) => `buy:${kind}`,
  sponsor: (level: number) => `sponsor:${level}`,
  reward: (level: number, space: number | string) => `reward:${level}:${space}`,
  contract: (id: string) => `contract:${id}`,
  technician: (name: string) => `technician:${name}`,
  seat: (seat: number) => `seat:${seat}`,
  deck: "deck",
  track: "track",
};
