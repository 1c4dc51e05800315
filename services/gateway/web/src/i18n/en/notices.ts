const against = (others: string) => others && ` against ${others}`;

export const notices = {
  notices: {
    inbox: "Inbox",
    bell: (unread: number) => (unread > 0 ? `Inbox, ${unread} unread` : "Inbox"),
    unread: "Unread",
    readAll: "Mark all as read",
    toSettings: "Settings",
    empty: "No news. Turns, results, challenges and messages will be here.",
    news: "News",
    allNews: "Whole inbox",
    signIn: "Sign in to see your notices and choose how they reach you.",
    off: "Notices are off on this server.",

    titles: {
      yourTurn: (others: string) => `Your move${against(others)}`,
      timeShort: (others: string) => `Your time is running short${against(others)}`,
      deadline: (time: string) => `Move before ${time}.`,
      started: (others: string) => `Your game${against(others)} has begun`,
      ended: (others: string) => `Your game${against(others)} is over`,
      challenge: (name: string) => `A challenge from ${name}`,
      rematch: (name: string) => `${name} wants a rematch`,
      friendRequest: (name: string) => `A friend request from ${name}`,
      friendAccepted: (name: string) => `${name} is now your friend`,
      message: (name: string, count: number) =>
        count > 1 ? `${count} messages, the last from ${name}` : `A message from ${name}`,
      tournamentGame: (others: string) => `Your tournament game${against(others)} has begun`,
      pause: (name: string) => `${name} proposes a pause`,
      callOff: (name: string) => `${name} proposes to call the game off`,
      unknown: "Something new",
    },
    deeds: {
      played: (name: string, level: number) => `${name} played level ${level}.`,
      fulfilled: (name: string, resources: string, prestige: number) =>
        `${name} fulfilled a contract with ${resources}, for ${prestige} prestige.`,
      timedOut: (name: string) => `${name} ran out of time.`,
      left: (name: string) => `${name} left the game.`,
      lastRound: "This is the last round.",
    },
    outcomes: {
      won: (prestige: number) => `You won, with ${prestige} prestige.`,
      shared: (prestige: number) => `You share first place, with ${prestige} prestige.`,
      placed: (place: number, prestige: number, winners: string) =>
        `${winners} won. You took place ${place}, with ${prestige} prestige.`,
      noShow: "Someone never made a first move, so it does not count.",
      calledOff: "You all agreed to call it off.",
      stopped: "It was stopped, and does not count.",
    },

    offer: "This game may take days. Shall we tell you when it is your turn, also with this page closed?",
    accept: "Notify me",
    decline: "No thanks",

    settings: "Notifications",
    lead: "How the site reaches you while you are away.",
    device: {
      title: "This device",
      label: "Notify me on this device",
      insecure: "Browsers give notifications only to sites on HTTPS, and this one is on plain HTTP.",
      notInstalled:
        "For notifications on an iPhone or iPad, install Otys first: in Safari, tap Share and then Add to Home Screen. Open it from there, and sign in with your password or a private link.",
      unsupported: "This browser cannot show notifications.",
      denied: "Notifications from this site are blocked. Allow them in the browser’s settings for this site.",
      push: {
        unknown: "Setting up…",
        working: "They also come while the site is closed.",
        unavailable: "Only for your turn, and only while that game is open in a tab.",
        failed: "Push could not be set up. For now you hear only of your turn, while that game is open in a tab.",
      },
    },
    what: "What is sent",
    whatHint: "This holds for all your devices. The inbox keeps everything.",
    push: "Push",
    mail: "Mail",
    kinds: {
      YOUR_TURN: "It is my turn",
      TIME_SHORT: "My time runs short",
      GAME_STARTED: "A game begins",
      GAME_ENDED: "A game ends",
      CHALLENGE: "A challenge",
      REMATCH: "A rematch",
      FRIEND_REQUEST: "A friend request",
      FRIEND_ACCEPTED: "A new friend",
      MESSAGE: "A message",
      TOURNAMENT_GAME: "My next tournament game",
      PROPOSAL: "A proposal to pause or stop",
    },
    quiet: {
      title: "Quiet hours",
      label: "Send nothing at certain hours",
      hint: "What still matters is sent when they end. Your clocks run on.",
      from: "From",
      until: "Until",
      zone: (zone: string) => `In the time of ${zone}, which follows your browser.`,
    },
  },
};
