"""Measures random play with observations, in steps for each second of CPU time of Python and `otys env` together.

Every way ends with the same arrays, and chooses its actions with the same function. Starting up is counted.
Children's CPU time is known only on Unix.
"""

import argparse
import json
import resource
import subprocess
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

import otys

ToArray = Callable[[list[list[int]]], NDArray[np.uint8]]


def with_batch(size: int, steps: int, rng: np.random.Generator) -> None:
    with otys.Batch(size, players=2, seed=1) as batch:
        for _ in range(steps):
            batch.step(otys.random_actions(batch.masks, rng))


def with_lines(size: int, steps: int, rng: np.random.Generator, to_array: ToArray) -> None:
    with subprocess.Popen([otys.binary(), "env"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:

        def ask(op: str, **fields: object) -> Any:
            assert child.stdin
            assert child.stdout
            child.stdin.write(json.dumps({"op": op, **fields}).encode() + b"\n")
            child.stdin.flush()
            return json.loads(child.stdout.readline())

        actions = len(ask("info")["moves"])
        games, dealt = ask("deal", seeds=list(range(size)))["games"], size
        for _ in range(steps):
            observations = to_array([game["observation"] for game in games])
            masks = np.zeros((len(observations), actions), bool)
            rows = [row for row, game in enumerate(games) for _ in game["legal"]]
            masks[rows, [action for game in games for action in game["legal"]]] = True
            moves = otys.random_actions(masks, rng).tolist()
            games = ask("step", games=[game["game"] for game in games], moves=moves)["games"]
            if ended := [game["game"] for game in games if game["seat"] == 0]:
                ask("drop", games=ended)
                new = ask("deal", seeds=list(range(dealt, dealt + len(ended))))["games"]
                games, dealt = [game for game in games if game["seat"]] + new, dealt + len(ended)


def through_np_array(lists: list[list[int]]) -> NDArray[np.uint8]:
    return np.array(lists, np.uint8)


def through_bytes(lists: list[list[int]]) -> NDArray[np.uint8]:
    """The quickest way from lists of small numbers to an array that we know."""
    return np.frombuffer(b"".join(map(bytes, lists)), np.uint8).reshape(len(lists), -1)


def cpu_seconds() -> float:
    usages = map(resource.getrusage, [resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN])
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def rate(play: Callable[..., None], size: int, steps: int, *more: ToArray) -> float:
    before = cpu_seconds()
    play(size, steps, np.random.default_rng(1), *more)
    return size * steps / (cpu_seconds() - before)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=256, help="games that are stepped at once")
    parser.add_argument("--steps", type=int, default=500, help="steps of each over JSON; Batch makes 20 times as many")
    args = parser.parse_args()
    batch = rate(with_batch, args.games, 20 * args.steps)
    print(f"{'Batch':20} {batch:11,.0f} steps for each CPU second")
    for name, to_array in [("JSON, np.array", through_np_array), ("JSON, np.frombuffer", through_bytes)]:
        lines = rate(with_lines, args.games, args.steps, to_array)
        print(f"{name:20} {lines:11,.0f} steps for each CPU second; Batch makes {batch / lines:.0f} times as many")


if __name__ == "__main__":
    main()
