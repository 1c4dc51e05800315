"""`otys env --binary` as a child process. docs/env.md describes its frames."""

import json
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import threading
import weakref
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from io import FileIO
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from otys._errors import EngineStopped, IllegalMove, Refused

if sys.platform == "linux":
    import fcntl

Json = dict[str, Any]
Update = Callable[[Json, NDArray[np.uint8]], None]

_HEAD = struct.Struct("<II")
_MAX_REQUEST_BYTES = 1 << 20
_USUAL_PIPE_BYTES = 1 << 16
_WIDE_PIPE_BYTES = 1 << 20
# What else a step can be refused for is a reason of the rules.
_NOT_OF_THE_RULES = {"BAD_REQUEST", "BATCH_TOO_LARGE", "INTERNAL", "UNKNOWN_GAME"}
_GO_ON = "reset the batch or environment, or make another engine"


def binary() -> str:
    """The path of the program `otys`: the one that `OTYS_BIN` names, or else the one in this package."""
    if named := os.environ.get("OTYS_BIN"):
        if found := shutil.which(named):
            return str(Path(found).absolute())
        raise EngineStopped(f"OTYS_BIN is {named!r}, which is not a program")
    return bundled_binary()


def bundled_binary() -> str:
    bundled = Path(__file__).with_name("bin") / ("otys.exe" if os.name == "nt" else "otys")
    if not bundled.is_file():
        raise EngineStopped("this package was built without the binary; install a wheel, or set OTYS_BIN to its path")
    return str(bundled)


class Process:
    """Answers one request at a time. It ends when it is closed or collected, or when Python ends."""

    def __init__(self, flags: Sequence[str]) -> None:
        self._binary = binary()
        command = [self._binary, "env", "--binary", *flags]
        with ExitStack() as resources:
            self._complaints = resources.enter_context(tempfile.TemporaryFile())
            try:
                # In a session of its own, it outlives a Ctrl-C that the caller catches.
                self._child = subprocess.Popen(
                    command,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=self._complaints,
                    bufsize=0,
                    start_new_session=True,
                )
            except OSError as error:
                raise EngineStopped(f"cannot start {self._binary}: {error}") from error
            resources.enter_context(self._child)
            resources.callback(self._child.kill)
            self._owner = os.getpid()
            self._release = weakref.finalize(self, _release, resources.pop_all(), self._owner)
        self.pid = self._child.pid
        self._requests = cast(FileIO, self._child.stdin)
        self._replies = cast(FileIO, self._child.stdout)
        self._lock = threading.Lock()
        self._stopped = ""
        self._closed = self._widened = False

    @property
    def lost(self) -> bool:
        """Whether it can answer no more, although nobody closed it."""
        return not self._closed and (os.getpid() != self._owner or self._child.poll() is not None)

    def ask(
        self, request: Mapping[str, Any], data: bytes = b"", update: Update | None = None
    ) -> tuple[Json, NDArray[np.uint8]]:
        """Returns the reply's JSON, and its data in a new array.

        `update` gets those first, as a part of the request, so that Ctrl-C cannot leave Python a move behind the child.
        """
        text = json.dumps(request, separators=(",", ":"), default=_plain, allow_nan=False).encode()
        if len(text) > _MAX_REQUEST_BYTES:
            raise Refused(f"a request has at most 1 MiB, but this {request['op']} has {len(text)}", "LINE_TOO_LONG")
        if os.getpid() != self._owner:
            raise EngineStopped(f"this engine belongs to the process that made it; after a fork, {_GO_ON}")
        with self._lock:
            if self._stopped:
                raise EngineStopped(self._stopped)
            try:
                reply, arrays = self._exchange(_HEAD.pack(len(text), len(data)) + text + data)
                if update and "error" not in reply:
                    update(reply, arrays)
            except BaseException as error:
                # A pipe has no time-out: that error comes from the caller's alarm.
                if isinstance(error, OSError | EOFError) and not isinstance(error, TimeoutError):
                    self._stop(self._cause_of_death())
                    raise EngineStopped(self._stopped) from None
                # The rest of this reply would be taken for the next one.
                self._stop(f"the engine was stopped, since {type(error).__name__} cut a request short; {_GO_ON}")
                raise
        if "error" in reply:
            reason = reply["error"]["reason"]
            illegal = request["op"] in ("step", "advance") and reason not in _NOT_OF_THE_RULES
            raise (IllegalMove if illegal else Refused)(reply["error"]["message"], reason)
        return reply, arrays

    def _exchange(self, frame: bytes) -> tuple[Json, NDArray[np.uint8]]:
        unsent = memoryview(frame)
        while unsent:
            unsent = unsent[self._requests.write(unsent) :]
        head = bytearray(_HEAD.size)
        self._fill(memoryview(head))
        text_length, data_length = _HEAD.unpack(head)
        if data_length > _USUAL_PIPE_BYTES and not self._widened:
            self._widen_pipe()
        text, data = bytearray(text_length), np.empty(data_length, np.uint8)
        self._fill(memoryview(text))
        self._fill(data.data)
        return json.loads(text), data

    def _widen_pipe(self) -> None:
        """Lets a whole reply fit, which saves switching between the processes.

        Only large replies get this: all of a user's pipes share a quota, which 64 wide ones use up.
        """
        self._widened = True
        if sys.platform == "linux":
            with suppress(OSError):
                fcntl.fcntl(self._replies, fcntl.F_SETPIPE_SZ, _WIDE_PIPE_BYTES)

    def _fill(self, room: memoryview) -> None:
        while room:
            if not (count := self._replies.readinto(room)):
                raise EOFError
            room = room[count:]

    def _cause_of_death(self) -> str:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(1)
        self._complaints.seek(0)
        said = self._complaints.read(4000).decode(errors="replace").strip()
        if "unknown flag: --binary" in said or 'unknown command "env"' in said:
            return f"{self._binary} is too old for this package; unset OTYS_BIN, or let it name a later release"
        return f"{self._binary} env {describe_exit(self._child.returncode)}" + (f": {said}" if said else "")

    def _stop(self, why: str) -> None:
        self._stopped = self._stopped or why
        self._release()

    def close(self) -> None:
        self._closed = True
        if os.getpid() != self._owner:
            return
        # This wakes a thread that waits for a reply, so that the lock comes free.
        self._stopped = self._stopped or "the engine is closed"
        self._child.kill()
        with self._lock:
            self._release()


def describe_exit(status: int | None) -> str:
    if status is None:
        return "stopped answering"
    return f"was ended by signal {-status}" if status < 0 else f"ended with status {status}"


def _release(resources: ExitStack, owner: int) -> None:
    # A forked copy of Python must leave its parent's engine running.
    if os.getpid() == owner:
        resources.close()


def _plain(value: object) -> object:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"a {type(value).__name__} cannot be sent to the engine")
