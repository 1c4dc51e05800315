"""A bot on real gRPC. It needs grpcio, and grpcio-tools to compile the contracts in proto/ when it starts.

    OTYS_TOKEN=… python3 examples/pybot/bot.py 127.0.0.1:8080

An address that starts with https:// is reached over TLS.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import grpc

# A bot of your own would run this compiler once, and keep what it writes.
with tempfile.TemporaryDirectory() as generated:
    PROTO = Path(__file__).resolve().parents[2] / "proto"
    outputs = [f"--python_out={generated}", f"--grpc_python_out={generated}"]
    contracts = PROTO.glob("otys/rules/v1/*.proto")
    subprocess.run([sys.executable, "-m", "grpc_tools.protoc", f"-I{PROTO}", *outputs, *contracts], check=True)
    sys.path.append(generated)
    from otys.rules.v1 import match_service_pb2 as messages
    from otys.rules.v1 import match_service_pb2_grpc as services

AUTHORIZATION = [("authorization", "Bearer " + os.environ["OTYS_TOKEN"])]
# Another worker, the clock or a resignation came first.
OVERTAKEN = {grpc.StatusCode.ABORTED, grpc.StatusCode.FAILED_PRECONDITION}
# The server is away or busy. The last three are what a proxy on the way makes of that.
PASSING = {
    grpc.StatusCode.UNAVAILABLE,
    grpc.StatusCode.RESOURCE_EXHAUSTED,
    grpc.StatusCode.DEADLINE_EXCEEDED,
    grpc.StatusCode.INTERNAL,
    grpc.StatusCode.UNKNOWN,
    grpc.StatusCode.CANCELLED,
}
# Without pings, a link that has died in silence looks like a quiet stream for ever. The server allows one in 5 seconds.
KEEP_ALIVE = [
    ("grpc.keepalive_time_ms", 10_000),
    ("grpc.keepalive_timeout_ms", 5_000),
    ("grpc.http2.ping_timeout_ms", 5_000),  # Newer versions of grpcio wait this long instead.
    ("grpc.http2.max_pings_without_data", 0),  # Otherwise the pings stop after the second.
    ("grpc.max_reconnect_backoff_ms", 5_000),  # Otherwise it comes back up to two minutes after the server.
]
PLAY_SECONDS = 10


def choose(legal_moves: list[str]) -> str:
    scoring = [move for move in legal_moves if move.startswith(("fulfil", "take"))]
    return random.choice(scoring or legal_moves)


def connect(address: str) -> grpc.Channel:
    if address.startswith("https://"):
        return grpc.secure_channel(address.removeprefix("https://"), grpc.ssl_channel_credentials(), KEEP_ALIVE)
    return grpc.insecure_channel(address.removeprefix("http://"), KEEP_ALIVE)


def take_turns(channel: grpc.Channel) -> None:
    matches = services.MatchServiceStub(channel)
    for turn in matches.WatchTurns(messages.WatchTurnsRequest(), metadata=AUTHORIZATION):
        view = turn.view
        if view.HasField("result"):
            print(f"match {view.match_id} has ended: places {list(view.result.places)}", flush=True)
            continue
        request = messages.PlayRequest(match_id=view.match_id, seq=view.seq, moves=[choose(list(view.legal_moves))])
        try:
            matches.Play(request, metadata=AUTHORIZATION, timeout=PLAY_SECONDS)
        except grpc.RpcError as error:
            if error.code() not in OVERTAKEN:
                raise


while True:
    try:
        with connect(sys.argv[1]) as connection:
            take_turns(connection)
    except grpc.RpcError as failure:
        if failure.code() not in PASSING:
            sys.exit(failure.details())
        # A new stream starts with every turn that is still open, so nothing is lost.
        print(f"{failure.details()}; trying again", file=sys.stderr)
    time.sleep(1)
