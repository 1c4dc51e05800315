import type { embeds as english } from "../en/embeds";

export const embeds: typeof english = {
  embeds: {
    open: (site) => `Openen op ${site}`,
    live: "Live",
    nobodyYet: "Er staat nog niemand op deze ranglijst.",
  },
};
