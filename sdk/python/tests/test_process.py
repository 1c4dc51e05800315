import os
import pickle
import signal
import subprocess
import sys
import threading

import numpy as np
import pytest

import otys
import otys.aec

# This takes hours, so whatever is done meanwhile finds the request under way.
ENDLESS = "hard:1000000"


def assert_reaped(pid):
    with pytest.raises(ChildProcessError):
        os.waitpid(pid, os.WNOHANG)


def when_asked(engine, act):
    """Acts in another thread, once a request is under way."""

    def wait():
        while not engine._process._lock.locked():
            os.sched_yield()
        act()

    threading.Thread(target=wait).start()


def test_closing_or_forgetting_an_engine_leaves_no_process():
    with otys.Batch(2) as batch:
        pass
    assert_reaped(batch.engine.pid)
    with pytest.raises(otys.EngineStopped, match="closed"):
        batch.step([64, 64])
    batch.close()
    assert_reaped(otys.Engine().pid)


@pytest.mark.parametrize(
    ("stop", "words"),
    [(lambda engine: os.kill(engine.pid, signal.SIGKILL), "ended by signal 9"), (otys.Engine.close, "is closed")],
)
def test_a_child_that_ends_during_a_request_gives_an_error(stop, words):
    with otys.Batch(10_000) as batch:
        when_asked(batch.engine, lambda: stop(batch.engine))
        for _ in range(2):
            with pytest.raises(otys.EngineStopped, match=words):
                batch.bot_actions(ENDLESS)
        assert_reaped(batch.engine.pid)


@pytest.mark.parametrize("error", [KeyboardInterrupt, TimeoutError])
def test_ctrl_c_or_an_alarm_ends_a_request_and_its_engine(error):
    def interrupt(*_):
        raise error

    previous = signal.signal(signal.SIGUSR1, interrupt)
    try:
        with otys.Batch(10_000) as batch:
            replies, main = batch.engine._process._replies, threading.get_ident()

            class Interrupted:
                def readinto(self, room):
                    signal.pthread_kill(main, signal.SIGUSR1)
                    return replies.readinto(room)

            batch.engine._process._replies = Interrupted()
            with pytest.raises(error):
                batch.bot_actions(ENDLESS)
            assert_reaped(batch.engine.pid)
            with pytest.raises(otys.EngineStopped, match=f"{error.__name__} cut a request short; reset"):
                batch.game(0)
    finally:
        signal.signal(signal.SIGUSR1, previous)


def test_ctrl_c_after_the_reply_leaves_no_outdated_arrays(monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    with otys.Batch(2, seed=1) as batch:
        first = batch.observations
        with monkeypatch.context() as patch:
            patch.setattr(np, "unpackbits", interrupt)
            with pytest.raises(KeyboardInterrupt):
                batch.step([64, 64])
        with pytest.raises(otys.EngineStopped, match="cut a request short"):
            batch.step([64, 64])
        assert np.array_equal(batch.reset(1).observations, first)


@pytest.mark.parametrize("make", [lambda: otys.Batch(2), otys.aec.env])
def test_a_reset_replaces_a_dead_child_but_no_closed_one(make):
    with make() as user:
        dead = user.engine
        os.kill(dead.pid, signal.SIGKILL)
        with pytest.raises(otys.EngineStopped, match="signal 9"):
            dead.deal()
        user.reset()
        assert user.engine.deal().seat == 1
    assert_reaped(user.engine.pid)
    with pytest.raises(otys.EngineStopped, match="closed"):
        user.reset()


def test_an_engine_outlives_a_caught_ctrl_c_and_a_fork_and_ends_with_python():
    script = """
import os, signal, sys, otys
assert "gymnasium" not in sys.modules
batch = otys.Batch(1)
try:
    os.killpg(0, signal.SIGINT)
    signal.pause()
except KeyboardInterrupt:
    pass
if os.fork() == 0:
    try:
        batch.step([64])
    except otys.EngineStopped as error:
        batch.reset()
        batch.step([64])
        sys.exit(print(error))
assert os.wait()[1] == 0
batch.step([64])
print(batch.engine.pid)
"""
    script = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)" + script
    said = subprocess.check_output([sys.executable, "-c", script], text=True, start_new_session=True)
    assert "after a fork" in said
    with pytest.raises(ProcessLookupError):
        os.kill(int(said.split()[-1]), 0)


def test_otys_bin_names_another_binary(monkeypatch, tmp_path):
    monkeypatch.setenv("OTYS_BIN", str(tmp_path / "old"))
    with pytest.raises(otys.EngineStopped, match=r"OTYS_BIN .* is not a program"):
        otys.Engine()
    (tmp_path / "old").write_text("#!/bin/sh\necho 'otys: unknown flag: --binary' >&2; exit 2")
    (tmp_path / "old").chmod(0o755)
    with pytest.raises(otys.EngineStopped, match="/old is too old for this package"):
        otys.Engine()


def test_an_error_can_cross_to_another_process():
    error = pickle.loads(pickle.dumps(otys.IllegalMove("play a key first", "KEY_FIRST")))
    assert (str(error), error.reason) == ("play a key first", "KEY_FIRST")
