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
PASSING = {grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.RESOURCE_EXHAUSTED}


def choose(legal_moves: list[str]) -> str:
    scoring = [move for move in legal_moves if move.startswith(("fulfil", "take"))]
    return random.choice(scoring or legal_moves)


def connect(address: str) -> grpc.Channel:
    if address.startswith("https://"):
        return grpc.secure_channel(address.removeprefix("https://"), grpc.ssl_channel_credentials())
    return grpc.insecure_channel(address.removeprefix("http://"))


def take_turns(channel: grpc.Channel) -> None:
    matches = services.MatchServiceStub(channel)
    for turn in matches.WatchTurns(messages.WatchTurnsRequest(), metadata=AUTHORIZATION):
        view = turn.view
        if view.HasField("result"):
            print(f"match {view.match_id} has ended: places {list(view.result.places)}", flush=True)
            continue
        request = messages.PlayRequest(match_id=view.match_id, seq=view.seq, moves=[choose(list(view.legal_moves))])
        try:
            matches.Play(request, metadata=AUTHORIZATION)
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
