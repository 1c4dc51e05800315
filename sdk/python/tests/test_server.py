"""`run_bot`, against a real server."""

import json
import re
import signal
import subprocess
import sys
import urllib.request
from multiprocessing.pool import ThreadPool
from pathlib import Path

import numpy as np
import pytest

import otys

EXAMPLE = Path(__file__).parents[3] / "examples/learn/learn.py"
NO_PROXY = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Server:
    def __init__(self, url, data):
        self.url, self.data = url, data
        self.author = self.call("lobby.v1.AccountService/CreateGuest", name="author")["token"]

    def call(self, method, token=None, **fields):
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
        request = urllib.request.Request(f"{self.url}/otys.{method}", json.dumps(fields).encode(), headers)
        with NO_PROXY.open(request) as reply:
            return json.load(reply)

    def bot(self, name):
        return self.call("lobby.v1.BotAccountService/CreateBot", self.author, name=name)["botToken"]

    def match(self, token, **options):
        table = self.call("lobby.v1.TableService/CreateTable", token, players=2, bots=["easy"], options=options)
        return table["table"]["matchId"]

    def record(self, match_id):
        return json.loads(self.call("rules.v1.MatchService/GetRecord", matchId=match_id)["record"])


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("server")
    with otys.Engine() as engine:
        box = engine.components()
    box |= {"name": "box", "target_prestige": 6, "contracts": box["contracts"][4:]}
    (data / "editions").mkdir()
    Path(data, "editions", "box.json").write_text(json.dumps(box))
    command = [otys.binary(), "serve", "--listen", "127.0.0.1:0", "--data", data, "--no-rate-limits"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            ready = next(line for line in process.stdout if line.startswith("Otys is ready"))
            yield Server(re.search(r"http://\S+", ready)[0], data)
        finally:
            process.terminate()


def test_a_policy_sees_on_a_server_what_it_saw_in_training(server, engine, tmp_path):
    token, seen = server.bot("learner"), set()
    usual, other = server.match(token), server.match(token, edition="box")
    cards, places = [contract["id"] for contract in engine.components()["contracts"]], ["drawn", "hand", "public"]

    def policy(observation, mask):
        assert (observation.dtype, mask.dtype, mask.shape) == (np.uint8, bool, (len(engine.moves),))
        for move in map(engine.moves.__getitem__, np.flatnonzero(mask)):
            if move.startswith(("keep", "fulfil")):
                assert any(observation[engine.layout[name]][cards.index(move.split()[1])] for name in places)
        seen.add((observation.tobytes(), mask.tobytes()))
        return np.flatnonzero(mask)[-1]

    results = otys.run_bot(policy, "--processes=2", f"--records={tmp_path}", server=server.url, token=token, matches=2)
    by_match = {result.match_id: result for result in results}
    assert set(by_match) == {usual, other}
    record, other_record = (json.loads((tmp_path / f"{each}.json").read_text()) for each in (usual, other))
    assert other_record["result"]["ending"] == "played_out"

    game = engine.load(record, at=0)
    for move in record["moves"]:
        if game.seat == by_match[usual].seat and len(game.legal) > 1:
            assert (game.observation.tobytes(), game.mask.tobytes()) in seen
            assert move == engine.moves[game.legal[-1]]
        game.play(move)
    assert (game.places, game.prestige) == (by_match[usual].places, by_match[usual].prestige)


def test_a_house_bot_has_a_result_for_each_seat_of_a_match(server):
    def first_legal(_, mask):
        return mask.argmax()

    add = [
        "admin",
        "house-bot",
        "add",
        "kraken",
        "--rating=1500",
        "--json",
        "--server",
        server.url,
        "--data",
        server.data,
    ]
    token = json.loads(subprocess.check_output([otys.binary(), *add]))["token"]
    with ThreadPool(1) as threads:
        run = threads.apply_async(lambda: otys.run_bot(first_legal, server=server.url, token=token, matches=1))
        while "kraken" not in str(server.call("lobby.v1.BotAccountService/ListBots")):
            run.wait(0.05)
            assert not run.ready(), run.get()
        table = server.call("lobby.v1.TableService/CreateTable", server.author, players=3, bots=["kraken"] * 2)
        server.call("rules.v1.MatchService/Resign", server.author, matchId=table["table"]["matchId"])
        first, second = run.get(60)
    assert first.match_id == second.match_id
    assert first.seat != second.seat


def test_a_failure_reaches_the_caller_and_the_match_waits(server, capfd):
    token = server.bot("stumbler")
    match_id = server.match(token)

    def interrupted(*_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        otys.run_bot(interrupted, server=server.url, token=token)
    with pytest.raises(otys.IllegalMove, match=f"match {match_id}: the policy chose 79"):
        otys.run_bot(lambda *_: 79, server=server.url, token=token)
    with pytest.raises(otys.EngineStopped, match="status 1"):
        otys.run_bot(interrupted, server=server.url, token="wrong")
    with pytest.raises(ValueError, match="--restarts"):
        otys.run_bot(interrupted, "--restarts", "3", server=server.url, token=token)
    assert "does not know the bot's token" in capfd.readouterr().err


def test_the_example_learns_and_then_plays_until_ctrl_c(server, tmp_path):
    said = subprocess.check_output(
        [sys.executable, EXAMPLE, "--steps=120", "--test-games=100"], cwd=tmp_path, text=True
    )
    assert float(re.search(r"won ([\d.]+)%", said)[1]) > 5, "random play wins no game"

    token = server.bot("example")
    match_id = server.match(token)
    with subprocess.Popen(
        [sys.executable, EXAMPLE, "--serve", "--server", server.url, "--token", token],
        cwd=tmp_path,
        # A shell has its background jobs ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as bot:
        try:
            while not server.call("rules.v1.MatchService/GetMatch", matchId=match_id)["view"].get("result"):
                with pytest.raises(subprocess.TimeoutExpired):
                    bot.wait(0.1)
        finally:
            bot.send_signal(signal.SIGINT)
    assert bot.returncode == 0
    assert server.record(match_id)["result"]["ending"] == "played_out"
