"""The command `otys`, which hands over to the binary."""

import os
import signal
import subprocess
import sys
from pathlib import Path

from otys import OtysError
from otys._process import binary, bundled_binary


def main() -> None:
    try:
        program = binary()
        # OTYS_BIN=otys finds this very command, which would start itself for ever.
        if Path(program).resolve().with_suffix("") == Path(sys.argv[0]).resolve().with_suffix(""):
            program = bundled_binary()
        command = [program, *sys.argv[1:]]
        if os.name == "posix":
            os.execv(command[0], command)
        # Windows cannot replace a process. Ctrl-C reaches both, and is the binary's to answer.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    except (OtysError, OSError) as error:
        sys.exit(f"otys: {error}")


if __name__ == "__main__":
    main()
