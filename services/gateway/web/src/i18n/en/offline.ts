// The service worker puts these into a page as they are, so they are HTML.
export const offline = {
  code: "en",
  title: "The site cannot be reached",
  text: "You are offline, or the server is. Your games are safe on the server, and this page returns to them by itself.",
  retry: "Try again",
};
