"""PettingZoo's documented contract for an AEC environment, tested without PettingZoo."""

import copy
import json
import pickle

import numpy as np
import pytest

import otys
import otys.aec


def play(env, rng):
    """Plays by the documented loop, checking each step, and returns what each agent saw and got."""
    owed, earned, seen = dict.fromkeys(env.agents, 0.0), {}, []
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, info = env.last()
        assert agent == env.agent_selection
        assert reward == owed[agent], "last() gives the rewards since the agent's last step"
        assert (terminated, truncated, info) == (env.terminations[agent], False, env.infos[agent])
        assert [a for a in env.agents if env.observe(a)["action_mask"].any()] == ([] if terminated else [agent])
        assert observation["observation"][env.engine.layout["seat"]].argmax() == env.possible_agents.index(agent)
        seen.append(observation)

        assert env.step(None if terminated else rng.choice(np.flatnonzero(observation["action_mask"]))) is None
        assert (agent in env.agents) != terminated
        assert env.num_agents == len(env.agents)
        assert list(env.rewards) == list(env.terminations) == list(env.truncations) == list(env.infos) == env.agents
        earned[agent], owed[agent] = (reward, info), 0
        for other, reward in env.rewards.items():
            owed[other] += reward
    assert env.agents == []
    return seen, earned


@pytest.mark.parametrize(("players", "skip_forced"), [(2, False), (3, True)])
def test_the_documented_loop_plays_a_game(players, skip_forced, rng):
    with otys.aec.env(players=players, skip_forced=skip_forced, designer_variant=True) as env:
        assert env.reset(seed=1) is None
        assert env.agents == env.possible_agents == [f"player_{i}" for i in range(env.max_num_agents)]
        assert env.last(observe=False) == (None, 0, False, False, {})
        seen, earned = play(env, rng)
        assert any(observation["action_mask"].sum() == 1 for observation in seen) != skip_forced
        by_place = {info["place"]: reward for reward, info in earned.values()}
        assert (by_place[1], by_place[players], sum(by_place.values())) == (1, -1, 0)
        with pytest.raises(RuntimeError, match="reset"):
            env.step(None)
        env.reset()
        assert len(list(env.agent_iter(3))) == 3
        assert env.unwrapped is env


def test_a_seed_fixes_this_game_and_the_next():
    def deals(seed):
        env.reset(seed=seed)
        first = env.game.record()
        env.reset()
        return first, env.game.record()

    with otys.aec.env() as env:
        first, second = deals(1)
        assert first != second
        assert deals(1) == (first, second) != deals(2)


def test_a_wrong_action_changes_nothing():
    with otys.aec.env(render_mode="ansi") as env:
        env.reset(seed=1)
        for action in 79, 677, -1:
            with pytest.raises(otys.IllegalMove):
                env.step(action)
        with pytest.raises(ValueError, match="None"):
            env.step(None)
        env.step(64)
        assert env.game.record()["moves"] == ["key 1"]
        assert "key 1" in env.render()


def test_the_human_mode_prints_each_move_once(engine, capsys, tmp_path):
    path = tmp_path / "short.json"
    path.write_text(json.dumps({**engine.components(), "name": "short", "last_round": 2}))
    with otys.aec.env(render_mode="human", skip_forced=True, edition=path) as env:
        env.reset(seed=1)
        assert "A game of short" in capsys.readouterr().out
        env.step(64)
        assert capsys.readouterr().out.split()[:3] == ["1.", "key", "1"]
        env.reset(seed=2)
        while not env.game.over:
            env.step(env.game.bot_move("easy"))
        live = capsys.readouterr().out
        assert env.render() is None
        assert capsys.readouterr().out == live
        assert "Result" in live


def test_nothing_can_be_seen_before_the_first_reset():
    with otys.aec.env(render_mode="ansi") as env:
        for look in env.last, env.render, lambda: env.observe("player_0"):
            with pytest.raises(RuntimeError, match="reset"):
                look()


def test_a_copy_goes_on_alone_and_a_wrapper_can_truncate():
    with otys.aec.env(players=3) as first, pickle.loads(pickle.dumps(first)) as env:
        env.reset(seed=1)
        env.step(64)
        with copy.deepcopy(env) as twin:
            twin.step(79)
            assert twin.game.record() == env.game.record() | {"moves": ["key 1", "skip"]}
            twin.reset()
        env.truncations = dict.fromkeys(env.agents, True)
        for _ in env.agent_iter():
            env.step(None)
        env.reset()
        assert env.game.observation.tobytes() == twin.game.observation.tobytes()
