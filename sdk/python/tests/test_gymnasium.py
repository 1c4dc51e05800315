import copy
import os
import pickle
import signal

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import otys
import otys.aec
import otys.gym


@pytest.mark.parametrize(
    "make",
    [otys.gym.OtysEnv, lambda: gymnasium.make("otys.gym:Otys-v0", players=3, opponents="random").unwrapped],
)
def test_the_checker_has_no_warning(make):
    with make() as env:
        check_env(env)  # The tests' settings make each warning an error.


def test_a_strong_policy_wins_from_either_seat():
    seats = set()
    with gymnasium.make("Otys-v0", opponents="random") as env:
        for seed in range(4):
            (_, info), ended = env.reset(seed=seed), False
            seat = info["seat"]
            while not ended:
                action = env.unwrapped.game().bot_move("medium")
                assert info["action_mask"][action]
                observation, reward, ended, _, info = env.step(action)
            game = env.unwrapped.game()
            assert (reward, info["seat"], info["places"][seat - 1]) == (1, seat, 1)
            assert tuple(info["prestige"]) == game.prestige
            assert (observation == game.observe(seat)).all()
            seats.add(seat)
        with pytest.raises(gymnasium.error.ResetNeeded):
            env.step(action)
    assert seats == {1, 2}


def test_an_illegal_action_loses_or_raises():
    with otys.gym.OtysEnv() as env:
        env.reset(seed=1)
        _, reward, ended, _, info = env.step(79)
        assert (reward, ended) == (-1, True)
        assert "play a key first" in info["illegal"]
    with otys.gym.OtysEnv(on_illegal="raise") as env:
        _, info = env.reset(seed=1)
        with pytest.raises(otys.IllegalMove):
            env.step(79)
        assert not env.step(env.action_space.sample(info["action_mask"]))[2]


def test_a_copy_goes_on_from_the_same_position():
    def rest(env):
        steps = [env.step(env.unwrapped.action_masks().argmax()) for _ in range(10)]
        return [*steps, env.reset()]

    with gymnasium.make("Otys-v0", opponents="random") as first, pickle.loads(pickle.dumps(first)) as env:
        env.reset(seed=1)
        for _ in range(10):
            env.step(env.unwrapped.action_masks().argmax())
        with copy.deepcopy(env) as twin:
            assert data_equivalence(rest(twin), rest(env), exact=True)


def test_the_human_mode_prints_the_moves_of_both_sides(capsys):
    with gymnasium.make("Otys-v0", seat=2, render_mode="human") as env:
        env.reset(seed=1)
        assert "seat 1 played" in capsys.readouterr().out
        env.step(64)
        told = capsys.readouterr().out
        assert "seat 2 played key 1" in told
        assert "A game of" not in told


def test_a_reset_replaces_a_dead_child():
    with otys.gym.OtysEnv(seat=1) as env:
        first = env.reset(seed=1)
        os.kill(env.engine.pid, signal.SIGKILL)
        with pytest.raises(otys.EngineStopped):
            env.step(64)
        assert data_equivalence(env.reset(seed=1), first, exact=True)
        assert env.game().engine is env.engine


def test_it_runs_in_a_vector():
    envs = gymnasium.make_vec("Otys-v0", 2, "sync")
    _, info = envs.reset(seed=1)
    ended = 0
    while ended < 3:
        _, _, terminated, _, info = envs.step(info["action_mask"].argmax(1))
        assert "illegal" not in info
        ended += terminated.sum()
    envs.close()


def test_the_aec_environments_spaces_fit_it():
    with otys.aec.env() as env:
        env.reset(seed=1)
        for agent in env.agent_iter(20):
            observation = env.last()[0]
            assert env.observation_space(agent) is env.observation_space(agent)
            assert env.action_space(agent) is env.action_space(agent)
            assert observation in env.observation_space(agent)
            env.step(env.action_space(agent).sample(observation["action_mask"]))
