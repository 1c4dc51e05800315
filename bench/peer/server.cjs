// The peer: boardgame.io with its in-memory store, and a game in which two players take turns to count.
const { Server } = require("boardgame.io/server");

const [movesInAGame] = process.argv.slice(2).map(Number);

const counting = {
  name: "counting",
  setup: () => ({ count: 0 }),
  moves: {
    add: ({ G }) => {
      G.count++;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }) => G.count >= movesInAGame,
};

// Server.run would listen on every interface. Its lobby is not needed: a match is made by its first sync.
const { app } = Server({ games: [counting], origins: [] });
const listener = app.listen(0, "127.0.0.1", () => {
  console.log(`The peer is ready at http://127.0.0.1:${listener.address().port}`);
});
