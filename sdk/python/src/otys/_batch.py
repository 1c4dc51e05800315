"""Many games that are stepped together, as arrays."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from otys._engine import Engine, File, Game, Sponsors, or_random, rewards_for
from otys._errors import IllegalMove, Refused
from otys._process import Json


@dataclass(frozen=True, eq=False)
class Endings:
    """The games that a step ended, with a row for each."""

    games: NDArray[np.intp]
    """Their rows in the batch, which have new games by now."""
    seats: NDArray[np.uint8]
    """The seat for which the caller acted last."""
    observations: NDArray[np.uint8]
    """What that seat sees at the end."""
    places: NDArray[np.uint8]
    """Seat n's is in column n-1."""
    prestige: NDArray[np.int32]
    """Seat n's is in column n-1."""


@dataclass(frozen=True, eq=False)
class Step:
    """A batch after a step, with a row for each game. Its arrays are the caller's: no later step writes in them."""

    observations: NDArray[np.uint8]
    """What the seat to move sees."""
    masks: NDArray[np.bool_]
    """True for each legal action."""
    seats: NDArray[np.uint8]
    """The seat to move, from 1."""
    prestige: NDArray[np.int32]
    """Seat n's is in column n-1."""
    rewards: NDArray[np.float32]
    """Seat n's is in column n-1: 0, or where a game ended, from -1 for the last place to 1 for the first."""
    own_rewards: NDArray[np.float32]
    """The reward of the seat for which the caller just acted."""
    dones: NDArray[np.bool_]
    """True where a game ended. The observation, mask, seat and prestige are then those of the next game."""
    endings: Endings


class Batch:
    """`size` games, each of which always waits for the caller's action. One that ends is replaced at once.

    Without `opponents` the caller plays every seat. They are one house bot for all other seats, or one for each seat
    after the caller's. The caller's `seat` then moves on with each row and each game, unless it is given.
    With `skip_forced`, a decision with one legal move is made without asking.
    A row's deals depend only on `seed` and the row's number. A seed also fixes the resets that follow without one.
    """

    size: int
    players: int
    engine: Engine
    """Has the actions' texts and the observation's layout, and holds the games that `game` copies."""
    latest: Step
    """What `step`, `reset` or `start_from` last returned."""

    def __init__(
        self,
        size: int,
        *,
        players: int = 2,
        seed: int | None = None,
        opponents: str | Sequence[str] | None = None,
        seat: int | None = None,
        skip_forced: bool = False,
        sponsors: Sponsors = "standard",
        designer_variant: bool = False,
        edition: File | None = None,
    ) -> None:
        self.size, self.players = size, players
        self._settings: Json = {
            "size": size,
            "players": players,
            "opponents": [opponents] * (players - 1) if isinstance(opponents, str) else list(opponents or ()),
            "seat": seat,
            "skip_forced": skip_forced,
            "sponsors": sponsors,
            "designer_variant": designer_variant,
        }
        self._next_seed = or_random(None)
        self.engine = Engine(edition)
        try:
            self.reset(seed)
        except BaseException:
            self.close()
            raise

    def step(self, actions: ArrayLike) -> Step:
        """Makes one move in each game. An illegal one raises `IllegalMove`, and then no game changes."""
        given = np.asarray(actions)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            wanted = f"step takes {self.size} whole numbers, one for each game"
            raise Refused(f"{wanted}, not {given.dtype} in the shape {given.shape}", "BAD_REQUEST")
        sent = given.astype("<i4")
        if (sent != given).any():
            row = int((sent != given).argmax())
            raise IllegalMove(f"game {row} of the batch: {given[row]} is no action", "INVALID_MOVE_NUMBER")
        self.engine._ask("advance", sent.tobytes(), self._read)
        return self.latest

    def reset(self, seed: int | None = None, *, seat: int | None = None) -> Step:
        """Starts all games anew, as a new batch with this seed would. A `seat` holds until the next reset.

        After Ctrl-C, a fork or the death of the child process, this also starts a new `engine`.
        """
        self.engine = self.engine._running()
        return self._start(seed) if seat is None else self._start(seed, seat=seat)

    def start_from(self, games: Iterable[Game], seed: int | None = None) -> Step:
        """Puts a copy of a game of this batch's engine in each row. The caller has the seat that is to move there."""
        games = list(games)
        return self._start(seed, games=self.engine._ids(games))

    def bot_actions(self, bot: str) -> NDArray[np.int32]:
        """A house bot's action in each game. A caller who keeps following it plays just as that bot does."""
        return self.engine._ask("advise", bot=bot)[1].view("<i4")

    def game(self, row: int) -> Game:
        """A copy of the game in a row."""
        return self.engine._games("extract", rows=[row])[0]

    def ended_game(self, row: int) -> Game:
        """A copy of the game that last ended in a row, for its record or for what another seat saw."""
        return self.engine._games("extract", rows=[row], ended=True)[0]

    @property
    def observations(self) -> NDArray[np.uint8]:
        return self.latest.observations

    @property
    def masks(self) -> NDArray[np.bool_]:
        return self.latest.masks

    @property
    def seats(self) -> NDArray[np.uint8]:
        return self.latest.seats

    @property
    def rewards(self) -> NDArray[np.float32]:
        return self.latest.rewards

    @property
    def dones(self) -> NDArray[np.bool_]:
        return self.latest.dones

    def close(self) -> None:
        self.engine.close()

    def __len__(self) -> int:
        return self.size

    def __enter__(self) -> Batch:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _start(self, seed: int | None, **fields: Any) -> Step:
        seed = self._next_seed if seed is None else seed
        self.engine._ask("batch", update=self._read, seeds=[seed], **(self._settings | fields))
        self._next_seed = random.Random(int(seed)).getrandbits(64)
        return self.latest

    def _read(self, reply: Json, data: NDArray[np.uint8]) -> None:
        size, players, ended = self.size, self.players, reply["ended"]
        actions, length = len(self.engine.moves), self.engine.observation_length
        end = 0

        def take(rows: int, width: int) -> NDArray[np.uint8]:
            nonlocal end
            start, end = end, end + rows * width
            return data[start:end].reshape(rows, width)

        # All but the observations is copied, so that keeping a small array does not keep the whole reply.
        prestige = take(size, 4 * players).view("<i4").copy()
        final_prestige = take(ended, 4 * players).view("<i4").copy()
        seats = take(size, 1).flatten()
        dones = take(size, 1).flatten().view(np.bool_)
        masks = np.unpackbits(take(size, (actions + 7) // 8), axis=1, count=actions, bitorder="little").view(np.bool_)
        observations = take(size, length)
        places = take(ended, players).copy()
        actors = take(ended, 1).flatten()
        endings = Endings(dones.nonzero()[0], actors, take(ended, length).copy(), places, final_prestige)

        rewards, own_rewards = np.zeros((size, players), np.float32), np.zeros(size, np.float32)
        if ended:
            rewards[endings.games] = rewards_for(places)
            own_rewards[endings.games] = rewards[endings.games, actors - 1]
        self.latest = Step(observations, masks, seats, prestige, rewards, own_rewards, dones, endings)


def random_actions(masks: NDArray[np.bool_], rng: np.random.Generator) -> NDArray[np.intp]:
    """One legal action for each row, all equally likely. It draws a number for each row, not for each action."""
    if np.ndim(masks) != 2:
        raise ValueError(f"masks need a row for each game, not the shape {np.shape(masks)}; for one, pass mask[None]")
    rows, width = np.shape(masks)
    legal = np.flatnonzero(masks)
    starts = np.arange(rows + 1) * width
    bounds = legal.searchsorted(starts)
    counts = bounds[1:] - bounds[:-1]
    if not counts.all():
        raise ValueError(f"row {counts.argmin()} of the masks has no legal action")
    return cast(NDArray[np.intp], legal[bounds[:-1] + (rng.random(rows) * counts).astype(np.intp)] - starts[:-1])
