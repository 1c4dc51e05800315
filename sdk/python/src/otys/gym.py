"""A Gymnasium environment: one seat against house bots. Importing this module registers it as `Otys-v0`."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from otys import _render
from otys._batch import Batch
from otys._engine import Engine, File, Game, Sponsors
from otys._errors import IllegalMove

__all__ = ["OtysEnv"]

_ID = "Otys-v0"


class OtysEnv(gymnasium.Env[NDArray[np.uint8], np.int64]):
    """An episode is one game, and a step is one of the agent's decisions. Its only reward comes at the end.

    The agent's `seat` is drawn for each game unless it is given. An illegal action ends the episode with the reward -1,
    since Gymnasium's tools try any action; with `on_illegal="raise"` it raises `IllegalMove` and changes nothing.
    The other arguments are those of `Batch`.

    A deep copy or a pickle goes on from the same position, in a process of its own.
    """

    metadata = {"render_modes": [*_render.MODES], "render_fps": 1}  # noqa: RUF012 (Gymnasium declares it so.)

    def __init__(
        self,
        opponents: str | Sequence[str] = "easy",
        *,
        players: int = 2,
        seat: int | None = None,
        skip_forced: bool = True,
        sponsors: Sponsors = "standard",
        designer_variant: bool = False,
        edition: File | None = None,
        on_illegal: Literal["lose", "raise"] = "lose",
        render_mode: str | None = None,
    ) -> None:
        if on_illegal not in ("lose", "raise"):
            raise ValueError(f'on_illegal is {on_illegal!r}, but must be "lose" or "raise"')
        if not opponents:
            raise ValueError("this environment needs opponents; otys.aec has one in which agents play every seat")
        self.render_mode = _render.check_mode(render_mode)
        self._settings: dict[str, Any] = {
            "opponents": opponents,
            "players": players,
            "seat": seat,
            "skip_forced": skip_forced,
            "sponsors": sponsors,
            "designer_variant": designer_variant,
            "edition": edition,
        }
        self._batch = Batch(1, **self._settings)
        self.observation_space = gymnasium.spaces.Box(0, 255, (self.engine.observation_length,), np.uint8)
        self.action_space = gymnasium.spaces.Discrete(len(self.engine.moves))
        # With a spec, tools can make more like this one, even if gymnasium.make did not make it.
        kwargs = {**self._settings, "on_illegal": on_illegal, "render_mode": render_mode}
        self.spec = replace(gymnasium.spec(_ID), kwargs=kwargs)
        self._seat, self._on_illegal = seat, on_illegal
        self._playing = False
        # The bots' moves repeat, so the seed, the seat and the agent's actions are all of an episode.
        self._start: tuple[int, int] | None = None
        self._actions: list[int] = []
        self._printed = 0

    @property
    def engine(self) -> Engine:
        return self._batch.engine

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        super().reset(seed=seed)
        seat = self._seat or int(self.np_random.integers(self._batch.players)) + 1
        seed = int(self.np_random.integers(2**63))
        step = self._batch.reset(seed, seat=seat)
        self._playing, self._start, self._actions, self._printed = True, (seed, seat), [], 0
        self._print_news()
        return step.observations[0], self._info()

    def step(self, action: SupportsIndex) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        if not self._playing:
            raise gymnasium.error.ResetNeeded("no game is being played; call reset()")
        number = operator.index(action)
        try:
            step = self._batch.step([number])
        except IllegalMove as error:
            if self._on_illegal == "raise":
                raise
            self._playing = False
            return self._batch.observations[0].copy(), -1.0, True, False, {**self._info(), "illegal": str(error)}
        self._actions.append(number)
        self._print_news()
        if not step.dones[0]:
            return step.observations[0], 0.0, False, False, self._info()
        self._playing = False
        end = step.endings
        info = {**self._info(), "seat": int(end.seats[0]), "prestige": end.prestige[0], "places": end.places[0]}
        return end.observations[0], float(step.own_rewards[0]), True, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action. Maskable learners look for this name."""
        return self._batch.masks[0].copy() if self._playing else np.zeros_like(self._batch.masks[0])

    def game(self) -> Game:
        """A copy of this episode's game: to search, to ask a house bot, or to save."""
        return self._batch.ended_game(0) if self._batch.dones[0] else self._batch.game(0)

    def render(self) -> Any:
        """The game so far as text. The mode "ansi" returns it, and "human" prints it."""
        return _render.render(self.game(), self.render_mode) if self.render_mode else None

    def close(self) -> None:
        self._batch.close()

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_batch"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._batch = Batch(1, **self._settings)
        if self._start:
            seed, seat = self._start
            self._batch.reset(seed, seat=seat)
        for action in self._actions:
            self._batch.step([action])

    def _print_news(self) -> None:
        if self.render_mode == "human":
            self._printed = _render.print_news(self.game(), self._printed)

    def _info(self) -> dict[str, Any]:
        # Discrete.sample takes its mask as int8.
        return {
            "action_mask": self.action_masks().astype(np.int8),
            "seat": int(self._batch.seats[0]),
            "prestige": self._batch.latest.prestige[0].copy(),
        }


gymnasium.register(_ID, entry_point="otys.gym:OtysEnv")
