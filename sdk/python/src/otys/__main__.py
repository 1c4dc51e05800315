"""The command `otys`, which hands over to the binary."""

import os
import signal
import subprocess
import sys

from otys import OtysError, binary


def main() -> None:
    try:
        command = [binary(), *sys.argv[1:]]
        if os.name == "posix":
            os.execv(command[0], command)
        # Windows cannot replace a process. Ctrl-C reaches both, and is the binary's to answer.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    except (OtysError, OSError) as error:
        sys.exit(f"otys: {error}")


if __name__ == "__main__":
    main()
