"""The program that `run_bot` gives to `otys bot run`. It passes lines on to the policy's process, and answers back.

It runs as a script, so that it starts without numpy.
"""

import os
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Client


def main() -> None:
    policy = Client(os.environ["OTYS_RELAY_ADDRESS"], authkey=bytes.fromhex(os.environ["OTYS_RELAY_KEY"]))

    def pass_on() -> None:
        with suppress(OSError):
            for line in sys.stdin.buffer:
                policy.send_bytes(line)
        os._exit(0)

    threading.Thread(target=pass_on).start()
    with suppress(EOFError, OSError):
        while True:
            print(policy.recv_bytes().decode(), flush=True)
    # Either end may go first, and the other thread cannot be woken from its read.
    os._exit(0)


if __name__ == "__main__":
    main()
