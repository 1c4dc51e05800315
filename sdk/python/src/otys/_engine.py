"""Single games: for search, for records, and for asking the house bots."""

from __future__ import annotations

import json
import operator
import os
import secrets
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, SupportsIndex, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from otys._errors import IllegalMove, Refused
from otys._process import Json, Process, Update

File: TypeAlias = str | os.PathLike[str]
Move: TypeAlias = SupportsIndex | str
"""An action, as any whole number, or its text."""
Sponsors: TypeAlias = Literal["standard", "advanced", "random"]

_MAX_GAMES_IN_REQUEST = 10_000


class Engine:
    """The rules of one edition, in a child process that holds the games.

    `edition` is a built-in edition's name or an edition file.
    """

    edition: str
    """The edition's name."""
    edition_hash: str
    moves: tuple[str, ...]
    """The text of each action."""
    observation_length: int
    layout: dict[str, slice]
    """Where each named block lies in an observation."""

    def __init__(self, edition: File | None = None) -> None:
        self._first_edition = edition
        self._process = Process([] if edition is None else [f"--edition={os.fspath(edition)}"])
        # A game can be collected in the middle of a request, so it is dropped with the next one.
        self._collected: deque[int] = deque()
        self._newest = self._newest_dropped = 0
        self._ask("info", update=self._adopt)

    def deal(
        self,
        seed: int | None = None,
        *,
        players: int = 2,
        sponsors: Sponsors = "standard",
        designer_variant: bool = False,
    ) -> Game:
        """Deals a game. The same seed gives the same one."""
        return self._games(
            "deal", seeds=[or_random(seed)], players=players, sponsors=sponsors, designer_variant=designer_variant
        )[0]

    def sample(self, view: Mapping[str, Any], seeds: Iterable[int]) -> list[Game]:
        """For each seed, deals a game that fits a view from a server."""
        return self._games("sample", view=view, seeds=list(seeds))

    def load(self, record: File | Mapping[str, Any], *, at: int | None = None) -> Game:
        """Replays a record, its JSON or its file: all of it, or its first `at` moves."""
        return self._games("load", at=at, **_record_fields(record))[0]

    def play(self, games: Iterable[Game], moves: Iterable[Move]) -> None:
        """Makes one move in each game, with one request. If one is illegal, none is made."""
        games = list(games)

        def update(reply: Json, data: NDArray[np.uint8]) -> None:
            for game, status, observation in zip(games, reply["games"], self._rows(data), strict=True):
                game._update(status, observation)

        self._ask("step", update=update, games=self._ids(games), moves=list(map(self._move, moves)))

    def components(self) -> Json:
        """The edition's cards, tiles and values, as its file lists them."""
        return self._ask("components")[0]

    def use_edition(self, edition: Mapping[str, Any]) -> None:
        """Switches to an edition as a server gives it. This drops all games."""
        self._ask("edition", update=self._adopt, edition=edition)

    def use_edition_of(self, record: File | Mapping[str, Any]) -> None:
        """Switches to the edition of a record, given as for `load`. This drops all games."""
        self._ask("edition", update=self._adopt, **_record_fields(record))

    @property
    def pid(self) -> int:
        """The child process."""
        return self._process.pid

    def close(self) -> None:
        self._process.close()

    def __enter__(self) -> Engine:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> str:
        raise TypeError("an engine is a process, and cannot be copied or pickled; a game's record() can be")

    def _running(self) -> Engine:
        """This engine, or a new one if its child has died, was interrupted, or stayed behind in a fork."""
        if not self._process.lost:
            return self
        successor = Engine(self._first_edition)
        self.close()
        return successor

    def _adopt(self, info: Json, _: object) -> None:
        self.edition, self.edition_hash, self.moves = info["edition"], info["hash"], tuple(info["moves"])
        self.observation_length = info["observation_length"]
        self.layout = {part["name"]: slice(part["start"], part["start"] + part["length"]) for part in info["layout"]}
        self._newest_dropped = self._newest

    def _ask(
        self, op: str, data: bytes = b"", update: Update | None = None, **fields: Any
    ) -> tuple[Json, NDArray[np.uint8]]:
        while self._collected:
            self._drop_collected()
        return self._process.ask({"op": op, **fields}, data, update)

    def _drop_collected(self) -> None:
        ids: list[int] = []
        try:
            while len(ids) < _MAX_GAMES_IN_REQUEST:
                ids.append(self._collected.popleft())
        except IndexError:
            pass
        self._process.ask({"op": "drop", "games": [held for held in ids if held > self._newest_dropped]})

    def _games(self, op: str, **fields: Any) -> list[Game]:
        reply, data = self._ask(op, **fields)
        games = [Game(self, status, row) for status, row in zip(reply["games"], self._rows(data), strict=True)]
        if games:
            self._newest = max(self._newest, games[-1]._id)
        return games

    def _rows(self, data: NDArray[np.uint8]) -> NDArray[np.uint8]:
        return data.reshape(-1, self.observation_length)

    def _move(self, move: Move) -> int | str:
        if isinstance(move, str):
            return move
        if not 0 <= (action := operator.index(move)) < len(self.moves):
            raise IllegalMove(f"{action} is no action; they run from 0 to {len(self.moves) - 1}", "INVALID_MOVE_NUMBER")
        return action

    def _ids(self, games: Sequence[Game]) -> list[int]:
        if any(game.engine is not self for game in games):
            raise Refused("a game belongs to the engine that made it; load its record in this one", "UNKNOWN_GAME")
        return [game._id for game in games]


class Game:
    """One game, secrets included. An `Engine` or a `Batch` makes it, and forgets it when nothing refers to it."""

    engine: Engine
    seat: int
    """The seat to move, from 1, or 0 when the game is over."""
    legal: tuple[int, ...]
    """The legal actions."""
    observation: NDArray[np.uint8]
    """What the seat to move sees; at the end, what a spectator sees."""
    prestige: tuple[int, ...]
    """Seat n's is at n-1."""
    places: tuple[int, ...] | None
    """Seat n's is at n-1, once the game is over."""

    def __init__(self, engine: Engine, status: Json, observation: NDArray[np.uint8]) -> None:
        self.engine = engine
        self._id: int = status["game"]
        self._update(status, observation)

    def _update(self, status: Json, observation: NDArray[np.uint8]) -> None:
        self.seat, self.legal, self.prestige = status["seat"], tuple(status["legal"]), tuple(status["prestige"])
        self.places = tuple(status["places"]) if "places" in status else None
        self.observation = observation.copy()

    def _viewer(self, seat: int | None) -> int | None:
        # The engine would take an absent seat for a spectator.
        if seat is not None and not 0 <= seat <= len(self.prestige):
            raise Refused(f"seat is {seat}, but must be 1 to {len(self.prestige)}, or 0 for a spectator", "BAD_REQUEST")
        return seat

    @property
    def over(self) -> bool:
        return self.seat == 0

    @property
    def mask(self) -> NDArray[np.bool_]:
        """True for each legal action."""
        mask = np.zeros(len(self.engine.moves), np.bool_)
        mask[list(self.legal)] = True
        return mask

    @property
    def rewards(self) -> NDArray[np.float32]:
        """Seat n's is at n-1: 0 until the end, and then from -1 for the last place to 1 for the first."""
        return rewards_for(np.array(self.places or [0] * len(self.prestige), np.uint8))

    def play(self, move: Move) -> None:
        """Makes a move, given as its action or its text."""
        self.engine.play([self], [move])

    def observe(self, seat: int) -> NDArray[np.uint8]:
        """What a seat sees, or with 0 a spectator."""
        return self.engine._ask("observe", games=[self._id], seat=self._viewer(seat))[1]

    def position(self, seat: int | None = None) -> Json:
        """What a seat sees, as the API's JSON gives it; by default, the seat to move."""
        seat = self._viewer(seat)
        reply, _ = self.engine._ask("observe", games=[self._id], seat=seat, observation=False, position=True)
        return cast(Json, reply["games"][0]["position"])

    def copy(self) -> Game:
        """A copy with the real deck and hands. A fair search uses `sample`."""
        return self.copies(1)[0]

    def copies(self, count: int) -> list[Game]:
        return self.engine._games("copy", games=[self._id] * count)

    def sample(self, seed: int | None = None, *, seat: int | None = None) -> Game:
        """A game in which all that a seat cannot see is dealt again; by default, for the seat to move."""
        return self.samples([or_random(seed)], seat=seat)[0]

    def samples(self, seeds: Iterable[int], *, seat: int | None = None) -> list[Game]:
        return self.engine._games("sample", games=[self._id], seeds=list(seeds), seat=self._viewer(seat))

    def bot_moves(self, bot: str, seed: int = 0) -> list[int]:
        """What a house bot would play, up to the end of its turn or a move that shows something hidden."""
        reply, _ = self.engine._ask("suggest", games=[self._id], bot=bot, seeds=[seed])
        return cast(list[int], reply["plans"][0])

    def bot_move(self, bot: str, seed: int = 0) -> int:
        """The first of `bot_moves`."""
        return self.bot_moves(bot, seed)[0]

    def record(self) -> Json:
        """The deal and the moves so far. A sample has no record."""
        return cast(Json, self.engine._ask("save", games=[self._id])[0]["records"][0])

    def save(self, path: File) -> None:
        """Writes the record, for `Engine.load`, `otys replay` or `otys review`."""
        Path(path).write_text(json.dumps(self.record()) + "\n", encoding="utf-8")

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, _: object) -> Game:
        return self.copy()

    def __del__(self) -> None:
        self.engine._collected.append(self._id)

    def __repr__(self) -> str:
        state = f"places {self.places}" if self.over else f"seat {self.seat} to move"
        return f"<Game {self._id}: {state}, prestige {self.prestige}>"


def rewards_for(places: NDArray[np.uint8]) -> NDArray[np.float32]:
    """For each seat on the last axis, the share of the others that it beat, less the share that beat it."""
    signed = places.astype(np.float32)
    return cast(NDArray[np.float32], np.sign(signed[..., None, :] - signed[..., None]).sum(-1) / (places.shape[-1] - 1))


def or_random(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else seed


def _record_fields(record: File | Mapping[str, Any]) -> Json:
    # The API gives a record as text.
    if isinstance(record, Mapping) or (isinstance(record, str) and record.lstrip().startswith("{")):
        return {"record": record}
    return {"file": str(Path(record).absolute())}
