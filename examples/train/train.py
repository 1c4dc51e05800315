#!/usr/bin/env python3
"""Trains a small Otys bot on `otys env`, and measures it against random play.

The bot gives each legal move a score that is linear in what it sees of its own board, and picks
by those scores. After a batch of games it makes the moves that led to prestige likelier (REINFORCE).
"""

from __future__ import annotations

import argparse
import json
import math
import random
import subprocess
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

SEEN = ["step", "level", "board0.present", "board0.column", "board0.resources"]
BATCH = 32  # games played at once
RATE = 0.02
DISCOUNT = 0.93  # prestige counts for less with each move that it lies ahead

Json = dict[str, Any]


class Env:
    """`otys env` as a child process: one line of JSON in, one line out."""

    def __init__(self, otys: str) -> None:
        self.process = subprocess.Popen([otys, "env"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(self, op: str, **fields: Any) -> Json:
        assert self.process.stdin and self.process.stdout
        print(json.dumps({"op": op, **fields}), file=self.process.stdin, flush=True)
        reply: Json = json.loads(self.process.stdout.readline())
        if "error" in reply:
            raise RuntimeError(reply["error"]["message"])
        return reply


@dataclass
class Decision:
    features: list[int]
    chances: dict[int, float]  # by move number
    move: int
    prestige: int  # before the move


class Bot:
    def __init__(self, info: Json) -> None:
        blocks = [block for block in info["layout"] if block["name"] in SEEN]
        self.seen = [block["start"] + i for block in blocks for i in range(block["length"])]
        self.weights: dict[int, list[float]] = defaultdict(lambda: [0.0] * len(self.seen))  # by move number
        self.usual_gain = 0.0

    def decide(self, game: Json) -> Decision:
        features = [i for i, at in enumerate(self.seen) if game["observation"][at]]
        scores = [sum(map(self.weights[move].__getitem__, features)) for move in game["legal"]]
        best = max(scores)
        odds = [math.exp(score - best) for score in scores]
        total = sum(odds)
        chances = {move: odd / total for move, odd in zip(game["legal"], odds)}
        return Decision(features, chances, random.choices(game["legal"], odds)[0], game["prestige"][game["seat"] - 1])

    def learn(self, decisions: list[Decision], prestige: int) -> None:
        """Learns from one game, at whose end the bot had this prestige."""
        gain = 0.0
        for decision in reversed(decisions):
            gain = prestige - decision.prestige + DISCOUNT * gain
            prestige = decision.prestige
            self.usual_gain += 0.001 * (gain - self.usual_gain)
            for move, chance in decision.chances.items():
                change = RATE * (gain - self.usual_gain) * ((move == decision.move) - chance)
                weights = self.weights[move]
                for feature in decision.features:
                    weights[feature] += change


def play(env: Env, bot: Bot, seeds: range, learn: bool) -> float:
    """Plays a game against random moves for each seed, in either seat by turns. Returns the share won."""
    games = env.ask("deal", seeds=list(seeds), players=2)["games"]
    seats = {game["game"]: 1 + i % 2 for i, game in enumerate(games)}
    decisions: dict[int, list[Decision]] = defaultdict(list)

    def choose(game: Json) -> int:
        if game["seat"] != seats[game["game"]]:
            return int(random.choice(game["legal"]))
        decision = bot.decide(game)
        decisions[game["game"]].append(decision)
        return decision.move

    wins = 0
    while games:
        games = env.ask("step", games=[game["game"] for game in games], moves=[choose(game) for game in games])["games"]
        for game in games:
            if "places" in game:
                seat = seats[game["game"]]
                wins += game["places"][seat - 1] == 1
                if learn:
                    bot.learn(decisions[game["game"]], game["prestige"][seat - 1])
        games = [game for game in games if "places" not in game]
    env.ask("drop", games=list(seats))
    return wins / len(seeds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--otys", default="otys", help="the otys program")
    parser.add_argument("--batches", type=int, default=25, help=f"batches of {BATCH} games to learn from")
    parser.add_argument("--test-games", type=int, default=500, help="new games to measure the bot on")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    random.seed(args.seed)
    env = Env(args.otys)
    bot = Bot(env.ask("info"))
    for batch in range(args.batches):
        won = play(env, bot, range(batch * BATCH, (batch + 1) * BATCH), learn=True)
        print(f"batch {batch + 1}: won {won:.0%}", flush=True)
    unseen = args.batches * BATCH
    won = play(env, bot, range(unseen, unseen + args.test_games), learn=False)
    print(f"won {won:.1%} of {args.test_games} new games against random")


if __name__ == "__main__":
    main()
