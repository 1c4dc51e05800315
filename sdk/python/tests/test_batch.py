import json
import subprocess

import numpy as np
import pytest

import otys


def play(batch, steps, rng):
    return [batch.step(otys.random_actions(batch.masks, rng)) for _ in range(steps)]


@pytest.mark.parametrize("players", [2, 4])
def test_a_row_is_the_game_that_json_lines_give_until_it_ends(players, rng):
    with (
        otys.Batch(3, players=players, seed=1, sponsors="random", designer_variant=True) as batch,
        subprocess.Popen([otys.binary(), "env"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as lines,
    ):

        def ask(**request):
            print(json.dumps(request), file=lines.stdin, flush=True)
            return json.loads(lines.stdout.readline())["games"][0]

        game = ask(op="load", record=batch.game(2).record())
        while game["seat"]:
            assert not batch.dones[2]
            assert not batch.rewards[2].any()
            assert batch.observations[2].tolist() == game["observation"]
            assert np.flatnonzero(batch.masks[2]).tolist() == game["legal"]
            assert (batch.seats[2], batch.latest.prestige[2].tolist()) == (game["seat"], game["prestige"])
            actor, actions = game["seat"], otys.random_actions(batch.masks, rng)
            step, game = batch.step(actions), ask(op="step", games=[1], moves=[int(actions[2])])

        end = step.endings
        assert (end.games[-1], end.seats[-1]) == (2, actor)
        assert (end.places[-1].tolist(), end.prestige[-1].tolist()) == (game["places"], game["prestige"])
        assert end.observations[-1].tolist() == ask(op="observe", games=[1], seat=actor)["observation"]
        assert step.rewards[2] == pytest.approx([1 - 2 * (place - 1) / (players - 1) for place in game["places"]])
        assert step.own_rewards[2] == step.rewards[2, actor - 1]
        assert batch.ended_game(2).record() == batch.engine.load(batch.ended_game(2).record()).record()
        assert list(batch.ended_game(2).places) == game["places"]
        assert batch.game(2).record()["moves"] == []
        assert batch.game(2).record()["deal"] != batch.ended_game(2).record()["deal"]


def test_a_seed_gives_a_row_the_same_games_in_a_batch_of_any_size():
    def history(size, seed, ask_a_bot=False):
        with otys.Batch(size, seed=seed, opponents="easy") as batch:
            seen = []
            for _ in range(200):
                if ask_a_bot:
                    batch.bot_actions("random")
                seen.append(batch.step(batch.masks.argmax(1)))
            assert any(step.dones[1] for step in seen)
            return np.array([step.observations[1] for step in seen])

    assert np.array_equal(history(2, 7), history(5, 7, ask_a_bot=True))
    assert not np.array_equal(history(2, 7), history(2, 8))


def test_a_seed_fixes_the_resets_that_follow_and_none_repeats():
    def deals():
        with otys.Batch(2, seed=1, opponents=None) as batch:
            return [step.observations.tobytes() for step in (batch.latest, batch.reset(), batch.reset())]

    first = deals()
    assert first == deals()
    assert len(set(first)) == 3


def test_seats_that_share_a_place_share_its_reward(engine, rng, tmp_path):
    path = tmp_path / "box.json"
    path.write_text(json.dumps({**engine.components(), "name": "box", "tie_breaks": [], "last_round": 1}))
    with otys.Batch(200, players=3, seed=1, edition=path, skip_forced=True) as batch:
        seen = {
            (tuple(sorted(places)), tuple(sorted(step.rewards[row])))
            for step in play(batch, 20, rng)
            for row, places in zip(step.endings.games, step.endings.places, strict=True)
        }
    assert seen - {((1, 2, 3), (-1, 0, 1))} == {
        ((1, 1, 1), (0, 0, 0)),
        ((1, 1, 3), (-1, 0.5, 0.5)),
        ((1, 2, 2), (-0.5, -0.5, 1)),
    }


def test_arrays_that_are_kept_stay_as_they_were(rng):
    with otys.Batch(8, seed=1) as batch:
        first = batch.latest
        copies = first.observations.copy(), first.masks.copy(), first.seats.copy()
        play(batch, 20, rng)
        assert all(map(np.array_equal, copies, (first.observations, first.masks, first.seats)))
        assert np.array_equal(batch.reset(1).observations, copies[0])


@pytest.mark.parametrize(
    ("action", "reason", "words"),
    [
        (79, "KEY_FIRST", r"action 79 \(skip\) is illegal: play a key first"),
        (677, "INVALID_MOVE_NUMBER", "677 is no action"),
        (-1, "INVALID_MOVE_NUMBER", "-1 is no action"),
        (2**32 + 64, "INVALID_MOVE_NUMBER", "4294967360 is no action"),
    ],
)
def test_an_illegal_action_names_its_game_and_changes_nothing(action, reason, words):
    with otys.Batch(3, seed=1) as batch:
        with pytest.raises(otys.IllegalMove, match=f"game 2 of the batch: {words}") as refused:
            batch.step([64, 64, action])
        assert refused.value.reason == reason
        assert [batch.game(row).record()["moves"] for row in range(3)] == [[], [], []]
        batch.step([64, 64, 64])


@pytest.mark.parametrize("actions", [[64], [[64], [64]], [64.0, 64.0], ["key 1", "key 1"], [True, True], None])
def test_actions_of_another_shape_or_type_are_refused(actions):
    with otys.Batch(2, seed=1) as batch, pytest.raises(otys.Refused, match="takes 2 whole numbers"):
        batch.step(actions)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"size": 0}, "size is 0"),
        ({"size": 10_001}, "at most 10000 games"),
        ({"players": 5}, "2 to 4 players"),
        ({"seed": -1}, "seeds must be"),
        ({"opponents": "eazy"}, 'did you mean "easy"'),
        ({"opponents": ["easy", "hard"]}, "2 players need 1"),
        ({"opponents": "easy", "seat": 3}, "must be 1 to 2"),
        ({"edition": "absent.yaml"}, "cannot read absent.yaml"),
    ],
)
def test_wrong_settings_are_named(settings, words):
    with pytest.raises(otys.OtysError, match=words):
        otys.Batch(**{"size": 2, **settings})


def test_opponents_play_the_other_seats_and_forced_moves_are_skipped(rng):
    with otys.Batch(6, players=3, seed=1, opponents=["medium", "random"], skip_forced=True) as batch:
        seats, places = batch.seats, []
        assert seats.tolist() == [1, 2, 3, 1, 2, 3]
        for step in play(batch, 150, rng):
            assert np.array_equal(step.seats, np.where(step.dones, seats % 3 + 1, seats))
            assert step.masks.sum(1).min() >= 2
            seats = step.seats
            places += [row[seat % 3] for row, seat in zip(step.endings.places, step.endings.seats, strict=True)]
        assert set(places) == {1}, "medium sits after the caller, and beats random play"


def test_following_a_bots_actions_plays_as_that_bot_does():
    with otys.Batch(2, seed=3, opponents="easy") as against, otys.Batch(2, seed=3) as alone:
        for batch in against, alone:
            while not batch.step(batch.bot_actions("easy")).dones[1]:
                pass
        assert against.ended_game(1).record() == alone.ended_game(1).record()


def test_a_batch_starts_from_samples(rng):
    with otys.Batch(4, seed=1) as batch:
        play(batch, 30, rng)
        game = batch.game(0)
        assert (batch.start_from(map(game.sample, range(4))).observations == game.observation).all()
        play(batch, 5, rng)
        with pytest.raises(otys.Refused, match="as many games"):
            batch.start_from([game])
        with pytest.raises(otys.Refused, match="no game has ended"):
            batch.ended_game(0)


def test_random_actions_are_legal_and_equally_likely(rng):
    masks = np.tile([[True, False, True, True], [False, True, False, False]], (3000, 1))
    actions = otys.random_actions(masks, rng)
    assert (actions[1::2] == 1).all()
    assert np.bincount(actions[::2]) == pytest.approx([1000, 0, 1000, 1000], rel=0.1)
    with pytest.raises(ValueError, match="row 1"):
        otys.random_actions(np.array([[True], [False]]), rng)
    with pytest.raises(ValueError, match=r"not the shape \(4,\)"):
        otys.random_actions(masks[0], rng)
