import type { offline as english } from "../en/offline";

export const offline: typeof english = {
  code: "nl",
  title: "De site is niet bereikbaar",
  text: "Jij bent offline, of de server. Je spellen staan veilig op de server, en deze pagina keert er vanzelf naar terug.",
  retry: "Opnieuw proberen",
};
