export const embeds = {
  embeds: {
    open: (site: string) => `Open on ${site}`,
    live: "Live",
    nobodyYet: "Nobody is on this board yet.",
  },
};
