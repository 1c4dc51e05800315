"""A PettingZoo AEC environment, in which agents play every seat.

It needs neither PettingZoo nor Gymnasium, except that its spaces are Gymnasium's. Where PettingZoo is installed, it is
one of its `AECEnv`s, which its wrappers ask for.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from otys import _render
from otys._engine import Engine, File, Game, Move, Sponsors

if TYPE_CHECKING:
    from gymnasium import Space

if TYPE_CHECKING or not find_spec("pettingzoo"):
    _Base = object
else:
    from pettingzoo import AECEnv as _Base

__all__ = ["Observation", "OtysAEC", "env"]

_Seen = TypeVar("_Seen")
_Last: TypeAlias = tuple[_Seen, float, bool, bool, dict[str, Any]]


class Observation(TypedDict):
    observation: NDArray[np.uint8]
    action_mask: NDArray[np.int8]
    """All zeros for an agent that is not to move."""


class OtysAEC(_Base):
    """`player_0` has seat 1, and so on. An agent decides several times in a row, and is rewarded only at the end.

    An illegal action raises `IllegalMove`, and changes nothing. The arguments are those of `Batch`.
    A deep copy or a pickle goes on from the same position, in a process of its own.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012 (PettingZoo declares it so.)
        "name": "otys_v0",
        "render_modes": [*_render.MODES],
        "is_parallelizable": False,
    }

    engine: Engine
    game: Game
    """The game since the last `reset`. Search on its copies and samples, and leave its moves to `step`."""
    possible_agents: list[str]
    agents: list[str]
    agent_selection: str
    rewards: dict[str, float]
    terminations: dict[str, bool]
    truncations: dict[str, bool]
    infos: dict[str, dict[str, Any]]

    def __init__(
        self,
        *,
        players: int = 2,
        skip_forced: bool = False,
        sponsors: Sponsors = "standard",
        designer_variant: bool = False,
        edition: File | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self.render_mode = _render.check_mode(render_mode)
        self._edition, self.engine = edition, Engine(edition)
        self._options: dict[str, Any] = {"players": players, "sponsors": sponsors, "designer_variant": designer_variant}
        # Wrong options are refused now, and not at the first reset.
        self.engine.deal(0, **self._options)
        self._skip_forced = skip_forced
        self._seeds = np.random.default_rng()
        self._printed = 0
        self.possible_agents = [f"player_{i}" for i in range(players)]
        self._seat_agents([])

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals a game. A seed also fixes the games of the resets that follow without one."""
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        self.engine = self.engine._running()
        self.game = self.engine.deal(int(self._seeds.integers(2**63)), **self._options)
        self._seat_agents(self.possible_agents)
        self.agent_selection = self.possible_agents[self.game.seat - 1]
        self._printed = 0
        self._print_news()

    def step(self, action: Move | None) -> None:
        """Acts for `agent_selection`. After the end, each agent takes one step with `None`, and so leaves."""
        agent = self._selected()
        # A wrapper can end an agent's game early.
        if (self.terminations[agent] or self.truncations[agent]) != (action is None):
            raise ValueError("the action must be None once the game is over, and only then")
        if action is None:
            self._remove(agent)
            return
        self.game.play(action)
        while self._skip_forced and len(self.game.legal) == 1:
            self.game.play(self.game.legal[0])
        self._print_news()
        if self.game.places is None:
            self.agent_selection = self.possible_agents[self.game.seat - 1]
            return
        for i, agent in enumerate(self.agents):
            self.rewards[agent] = self._cumulative_rewards[agent] = float(self.game.rewards[i])
            self.terminations[agent] = True
            self.infos[agent] = {"place": self.game.places[i], "prestige": self.game.prestige[i]}
        self.agent_selection = self.agents[0]

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(agent) + 1
        if seat == self._dealt().seat:
            return {"observation": self.game.observation.copy(), "action_mask": self.game.mask.astype(np.int8)}
        return {"observation": self.game.observe(seat), "action_mask": np.zeros(len(self.engine.moves), np.int8)}

    @overload
    def last(self, observe: Literal[True] = True) -> _Last[Observation]: ...

    @overload
    def last(self, observe: bool) -> _Last[Observation | None]: ...

    def last(self, observe: bool = True) -> _Last[Observation | None]:
        """The observation, reward, termination, truncation and info of `agent_selection`."""
        agent = self._selected()
        seen = self.observe(agent) if observe else None
        return (
            seen,
            self._cumulative_rewards[agent],
            self.terminations[agent],
            self.truncations[agent],
            self.infos[agent],
        )

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        """Yields the agent to step next, until all have left."""
        for _ in range(max_iter):
            if not self.agents:
                return
            yield self.agent_selection

    @cached_property
    def observation_spaces(self) -> dict[str, Space[Any]]:
        from gymnasium import spaces

        return {
            agent: spaces.Dict(
                observation=spaces.Box(0, 255, (self.engine.observation_length,), np.uint8),
                action_mask=spaces.Box(0, 1, (len(self.engine.moves),), np.int8),
            )
            for agent in self.possible_agents
        }

    @cached_property
    def action_spaces(self) -> dict[str, Space[Any]]:
        from gymnasium import spaces

        return {agent: spaces.Discrete(len(self.engine.moves)) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> OtysAEC:
        return self

    def render(self) -> str | None:
        """The game so far as text. The mode "ansi" returns it, and "human" prints it."""
        return _render.render(self._dealt(), self.render_mode) if self.render_mode else None

    def close(self) -> None:
        self.engine.close()

    def __enter__(self) -> OtysAEC:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __getstate__(self) -> dict[str, Any]:
        state = {name: value for name, value in vars(self).items() if name != "engine"}
        return state | {"game": self.game.record()} if "game" in state else state

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.engine = Engine(self._edition)
        if "game" in state:
            self.game = self.engine.load(state["game"])

    def _print_news(self) -> None:
        if self.render_mode == "human":
            self._printed = _render.print_news(self.game, self._printed)

    def _dealt(self) -> Game:
        if not hasattr(self, "game"):
            raise RuntimeError("no game has been dealt; call reset()")
        return self.game

    def _selected(self) -> str:
        if not self.agents:
            raise RuntimeError("no game is being played; call reset()")
        return self.agent_selection

    def _seat_agents(self, agents: list[str]) -> None:
        self.agents = list(agents)
        self.rewards = dict.fromkeys(agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(agents, 0.0)
        self.terminations = dict.fromkeys(agents, False)
        self.truncations = dict.fromkeys(agents, False)
        self.infos = {agent: {} for agent in agents}

    def _remove(self, agent: str) -> None:
        self.agents.remove(agent)
        del self._cumulative_rewards[agent], self.terminations[agent], self.truncations[agent], self.infos[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        if self.agents:
            self.agent_selection = self.agents[0]


env = OtysAEC
"""PettingZoo's usual name for what makes an environment."""
