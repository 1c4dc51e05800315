import copy
import json
import subprocess

import numpy as np
import pytest

import otys


def play_out(game, bot="easy"):
    while not game.over:
        for move in game.bot_moves(bot):
            game.play(move)
    return game


def test_a_copy_goes_its_own_way(engine):
    game = engine.deal(np.int64(1))
    first, second = game.copy(), copy.deepcopy(game)
    engine.play(iter([first, second]), ["key 1", np.int32(game.legal[0])])
    assert [len(each.record()["moves"]) for each in (game, first, second)] == [0, 1, 1]
    with pytest.raises(otys.IllegalMove, match="play a key first"):
        engine.play([first, game], ["skip", "skip"])
    assert first.record()["moves"] == ["key 1"]
    assert game.mask[game.bot_move("hard:100")]


def test_samples_show_the_same_and_hide_something_else(engine):
    game = engine.deal(1)
    samples = game.samples(range(3)) + engine.sample({"position": game.position()}, [3])
    assert all(np.array_equal(sample.observation, game.observation) for sample in samples)
    assert len({play_out(sample).observation.tobytes() for sample in samples}) == 4
    with pytest.raises(otys.Refused, match="no record"):
        samples[0].record()
    for look in game.observe, game.position, lambda seat: game.sample(seat=seat):
        with pytest.raises(otys.Refused, match="seat is 3, but must be 1 to 2"):
            look(3)


def test_a_saved_game_replays_and_loads_as_people_save_it(engine, tmp_path):
    game, path = play_out(engine.deal(2, players=3)), tmp_path / "spel één.json"
    game.save(path)
    subprocess.run([otys.binary(), "replay", path], check=True, capture_output=True)
    assert engine.load(path.read_text()).places == game.places
    assert engine.load(path, at=5).record()["moves"] == game.record()["moves"][:5]
    path.write_text("// From the club\n" + json.dumps(game.record(), indent=2).upper(), "utf-16", newline="\r\n")
    assert engine.load(path).places == game.places
    with pytest.raises(otys.Refused, match=r"move 2 .*already been played"):
        engine.load({**game.record(), "moves": ["key 1", "key 2"]})


def test_another_edition_has_its_own_actions(engine, tmp_path):
    components, path, old = engine.components(), tmp_path / "box.json", engine.deal(1)
    path.write_text(json.dumps({**components, "name": "box", "contracts": components["contracts"][:12]}))
    with otys.Batch(2, seed=1, edition=path) as batch:
        assert batch.masks.shape == (2, len(batch.engine.moves)) != (2, len(engine.moves))
        record = batch.game(0).record()
        with pytest.raises(otys.Refused, match="belongs to the engine"):
            batch.start_from([old, old])
    with pytest.raises(otys.Refused, match="another edition, box"):
        engine.load(record)
    engine.use_edition_of(record)
    del old
    assert play_out(engine.load(record)).places


def test_games_that_nothing_refers_to_make_room(engine):
    game = engine.deal(1)
    for _ in range(3):
        game.copies(100)
    assert engine._ask("drop", games=[])[0] == {"held": 1}
