"""A policy as a bot on a server. `otys bot run` does all the talking."""

from __future__ import annotations

import json
import operator
import os
import secrets
import subprocess
import sys
import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from multiprocessing import AuthenticationError
from multiprocessing.connection import Client, Listener
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from otys._engine import Engine, File
from otys._errors import EngineStopped, IllegalMove
from otys._process import Json, binary, describe_exit

Policy: TypeAlias = Callable[[NDArray[np.uint8], NDArray[np.bool_]], SupportsIndex]
"""Takes one observation and its mask, and returns a legal action."""

_Answer: TypeAlias = Callable[[bytes], None]

_GRACE_SECONDS = 5
_POLL_SECONDS = 0.2
_BLOCKS_OF_CARDS = ["hand", "drawn", "public", "discards"]


@dataclass(frozen=True)
class Result:
    """How a match ended. Seat n's place and prestige are at n-1; a match that was called off has no places."""

    match_id: str
    seat: int
    places: tuple[int, ...]
    prestige: tuple[int, ...]


def run_bot(
    policy: Policy,
    *flags: str,
    server: str | None = None,
    token: str | None = None,
    edition: File | None = None,
    matches: int | None = None,
) -> list[Result]:
    """Plays a bot's matches until Ctrl-C raises, or until that many `matches` have ended.

    It then returns a result for each of its seats in those matches. Only a house bot can have several in one.

    `flags` go to `otys bot run`, which also finds the server and the token if they are not given. The policy is called
    in this thread, and only when there is a choice. Its actions and cards are numbered as in `edition`, whatever a
    match's edition is.
    """
    # If Python were killed, the runner would live on, and resign the matches for which it gets no answer.
    if any(flag.partition("=")[0] == "--restarts" for flag in flags):
        raise ValueError("--restarts cannot restart a policy; catch its exceptions, and call run_bot again")
    ended: dict[str, list[Result]] = {}
    command = [binary(), "bot", "run", *([] if server is None else [f"--server={server}"]), *flags]
    with Engine(edition) as engine, closing(_lines(command, token)) as lines:
        player = _Player(policy, engine)
        while matches is None or len(ended) < matches:
            line, match_edition, answer = next(lines)
            if line["type"] == "turn":
                answer(player.choose(line, match_edition).encode())
            elif line["type"] == "result":
                ended[line["matchId"]] = _results(line)
    return [result for results in ended.values() for result in results]


def _results(view: Json) -> list[Result]:
    accounts = [player["accountId"] for player in view["info"]["players"]]
    seats = [seat for seat, account in enumerate(accounts, 1) if account == accounts[view["yourSeat"] - 1]]
    places, prestige = tuple(view["result"]["places"]), tuple(view["result"]["prestige"])
    return [Result(view["matchId"], seat, places, prestige) for seat in seats]


class _Player:
    def __init__(self, policy: Policy, engine: Engine) -> None:
        self._policy, self._engine = policy, engine
        # Another edition numbers its moves and cards differently, so they are matched by their texts and ids.
        self._moves = engine.moves
        self._actions = {move: action for action, move in enumerate(engine.moves)}
        self._match_cards = _card_ids(engine)
        self._cards = {card: number for number, card in enumerate(self._match_cards)}

    def choose(self, view: Json, edition: Json) -> str:
        legal: list[str] = view["legalMoves"]
        known = [move for move in legal if move in self._actions]
        if len(known) <= 1:
            return (known or legal)[0]
        if view["info"]["editionHash"] != self._engine.edition_hash:
            self._engine.use_edition(edition)
            self._match_cards = _card_ids(self._engine)
        mask = np.zeros(len(self._moves), np.bool_)
        mask[[self._actions[move] for move in known]] = True
        action = operator.index(self._policy(self._observe(view), mask))
        if not 0 <= action < len(self._moves) or self._moves[action] not in known:
            raise IllegalMove(f"match {view['matchId']}: the policy chose {action}, which the mask forbids", "MASKED")
        return self._moves[action]

    def _observe(self, view: Json) -> NDArray[np.uint8]:
        observation = self._engine.sample(view, [0])[0].observation
        for name in _BLOCKS_OF_CARDS:
            block = observation[self._engine.layout[name]]
            cards = [self._match_cards[number] for number in np.flatnonzero(block)]
            block[:] = 0
            block[[self._cards[card] for card in cards if card in self._cards]] = 1
        return observation


def _card_ids(engine: Engine) -> list[str]:
    return [contract["id"] for contract in engine.components()["contracts"]]


def _lines(command: Sequence[str], token: str | None) -> Generator[tuple[Json, Json, _Answer], None, None]:
    """Runs the command, and yields each line for its program, with the edition last told and a way to answer."""
    key = secrets.token_bytes(32)
    inbox: SimpleQueue[tuple[Json, Json, _Answer]] = SimpleQueue()
    with closing(_Relays(key, inbox.put)) as relays:
        env = {**os.environ, "OTYS_RELAY_ADDRESS": relays.address, "OTYS_RELAY_KEY": key.hex()}
        if token is not None:
            env["OTYS_TOKEN"] = token
        relay = [sys.executable, "-I", "-S", str(Path(__file__).with_name("_relay.py"))]
        # In a session of its own, so that Ctrl-C reaches Python alone, and is never taken for a failure.
        runner = subprocess.Popen([*command, "--", *relay], env=env, stdin=subprocess.DEVNULL, start_new_session=True)
        try:
            while runner.poll() is None:
                # On Windows, only a wait with a time-out lets Ctrl-C through.
                with suppress(Empty):
                    yield inbox.get(timeout=_POLL_SECONDS)
            raise EngineStopped(f"otys bot run {describe_exit(runner.returncode)}; it says why on standard error")
        finally:
            runner.terminate()
            try:
                runner.wait(_GRACE_SECONDS)
            except subprocess.TimeoutExpired:
                runner.kill()
                runner.wait()


class _Relays:
    """Listens for relays, on a socket or pipe of this machine. There are several with --processes."""

    def __init__(self, key: bytes, deliver: Callable[[tuple[Json, Json, _Answer]], None]) -> None:
        self._listener = Listener(authkey=key)
        self.address = str(self._listener.address)
        self._deliver = deliver
        self._closed = False
        self._accepting = threading.Thread(target=self._accept, daemon=True)
        self._accepting.start()

    def _accept(self) -> None:
        while not self._closed:
            with suppress(AuthenticationError, EOFError, OSError):
                threading.Thread(target=self._read, args=[self._listener.accept()], daemon=True).start()

    def _read(self, relay: Any) -> None:
        def answer(move: bytes) -> None:
            # A relay that has gone is for the runner to report.
            with suppress(OSError):
                relay.send_bytes(move)

        edition: Json = {}
        with relay, suppress(EOFError, OSError):
            while True:
                line = json.loads(relay.recv_bytes())
                if line["type"] == "edition":
                    edition = line["edition"]
                self._deliver((line, edition, answer))

    def close(self) -> None:
        self._closed = True
        # Only a connection wakes the thread that accepts them.
        Client(self.address).close()
        self._accepting.join()
        self._listener.close()
