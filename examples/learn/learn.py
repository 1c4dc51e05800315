"""Learns to beat the house bot `easy` by imitating a stronger one, with numpy alone.

    python3 learn.py            learns, saves weights.npz, and measures the policy on new deals
    python3 learn.py --serve    plays on a server with those weights; other flags go to `otys bot run`

A small network scores each legal move, and learns to choose as the house bot `shrewd` does. That bot searches through
whole turns; the policy has only an observation and a mask, and searches nothing.
"""

import argparse
import contextlib
import itertools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import otys

Array = NDArray[Any]

KINDS = ["metal", "plant", "fuel", "tech"]
DIVERS = [*KINDS, "trader", "spy", "engineer", "explorer"]
DIGITS = np.array([729, 81, 9, 1, 0])  # A stock of resources is a number in base 9. The fifth kind is none.
TOKEN = [1, 4, 9, 11, 18, 19, 20, 21, 25]  # A token's take, draw, upgrade-any, haul, gains, and its back's prestige.
GAMES, HIDDEN, RATE, MEMORY = 128, 64, 0.01, 500


class Features:
    """Describes each legal move by the level, the diver and the contracts that it concerns."""

    def __init__(self, engine: otys.Engine) -> None:
        self.layout, edition = engine.layout, engine.components()
        contracts, self.room = edition["contracts"], np.array(edition["level_capacity"])
        moves = [move.split() for move in engine.moves]

        def word(verbs: list[str], place: int, choices: list[str]) -> Array:
            """For each action, which of the choices it has at that place, or -1."""
            return np.array([choices.index(m[place]) if m[0] in verbs and m[place] in choices else -1 for m in moves])

        self.verbs = sorted({move[0] for move in moves})
        self.verb, self.diver = word(self.verbs, 0, self.verbs), word(["propel"], 1, DIVERS)
        self.kind, self.space = word(["take", "buy", "sell", "haul"], 1, KINDS), word(["explore"], 1, ["1", "2"])
        self.card = word(["keep", "fulfil"], 1, [contract["id"] for contract in contracts])
        places = [(["key", "x", "neutral", "recall"], 1, "12345"), (["fulfil"], 2, "12345"), (["propel"], 2, "45678")]
        self.level = np.max([word(verbs, place, list(levels)) for verbs, place, levels in places], 0)

        # For each level and stock: each contract's prestige, divided by 3 for each resource that it lacks.
        stocks = np.indices([9] * 4).reshape(4, -1).T
        lacks = np.transpose([np.maximum(payments(card) - stocks[:, None], 0).sum(2).min(1) for card in contracts])
        fits = stocks.sum(1)[:, None] + lacks <= self.room[:, None, None]
        self.prestige = np.array([contract["gain"].get("prestige", 0) for contract in contracts]) / 2
        self.worth = (fits * self.prestige / 3.0**lacks).astype(np.float32)

    def __call__(self, observations: Array, masks: Array) -> tuple[Array, Array, Array]:
        """Returns a row for each legal move, and that move's game and action."""
        game, action = np.divmod(np.flatnonzero(masks), masks.shape[1])

        def block(name: str, *shape: int) -> Array:
            return observations[:, self.layout[name]].reshape(len(observations), *shape or [-1])

        def is_a(*verbs: str) -> Array:
            return np.isin(self.verb[action], [self.verbs.index(verb) for verb in verbs])

        level = np.where(self.level[action] >= 0, self.level[action], block("level").argmax(1)[game])
        own, rival = (block(f"board{i}.column", 8, 8).argmax(2)[game, level + 3] for i in range(2))
        diver = np.select([is_a("propel"), is_a("copy")], [self.diver[action], rival], own)
        kind = np.where(is_a("propel", "key", "x", "neutral", "copy", "stay"), np.minimum(diver, 4), self.kind[action])
        card, stocks, sold_out = self.card[action], block("board0.resources", 5, 4), block("store") == 0
        codes, held = stocks @ DIGITS[:4], stocks.sum(2)[game, level]
        visible = (block("public") | block("hand"))[:, : len(self.prestige)].astype(np.float32)
        best = (self.worth[np.arange(5)[:, None], codes[..., None] + DIGITS] * visible[:, None, None]).max(3)
        further = self.worth[level, codes[game, level] + np.where(is_a("sell"), -1, 2) * DIGITS[kind]] * visible[game]
        tokens, sponsors = block("rewards", 5, 2, 26)[..., TOKEN], block("sponsors", 5, 10)[..., ::2]

        of_the_level = [
            # Its best contract: as it is, with the resource that this move brings, with two, and with others.
            *(best[game, level, 4], best[game, level, kind], further.max(1)),
            *(best.max(2)[game, level], best[game, level, np.minimum(rival, 4)], best[..., 4].max(1)[game]),
            (card >= 0) * self.prestige[card],
            (card >= 0) * self.worth[range(5), codes[game], card[:, None]].max(1),
            *(level / 3, held / 3, np.minimum(self.room[level] - held, 2)),
            *(block("board0.keys")[game, level], block("board0.keys")[game, 5], block("board0.upgraded")[game, diver]),
            *(np.eye(5)[np.maximum(diver - 3, 0)], np.eye(5)[np.maximum(rival - 3, 0)]),
            *(is_a("sell", "buy") * sold_out[game, kind % 4], (stocks * sold_out[:, None]).any(2)[game, level]),
            np.where(is_a("explore")[:, None], tokens[game, level, self.space[action]], tokens.max(2)[game, level]),
            block("board0.reward_backs", 5, 4)[game, level, ::3],
            *(sponsors[game, level - is_a("x", "neutral")], sponsors[game, level - 1] * is_a("propel")[:, None]),
        ]
        counts = np.hstack([block(f"board0.{name}") for name in ["credits", "batteries", "neutral_keys", "hand_count"]])
        race = np.hstack([block("board0.prestige"), block("board1.prestige")]) / 9 - 1
        of_the_game = np.hstack([np.log(counts + 1.0) - 1, counts > 0, counts[:, :1] > 2, race, block("step")[:, :4]])
        on_a_level = ~is_a("propel") | (self.level[action] >= 0)
        verb = np.eye(len(self.verbs))[self.verb[action]]
        rows = np.hstack([verb, of_the_game[game], np.column_stack(of_the_level) * on_a_level[:, None]])
        return rows.astype(np.float32), game, action


def payments(contract: dict[str, Any]) -> Array:
    if "fixed" in contract:
        return np.array([[contract["fixed"].get(kind, 0) for kind in KINDS]])
    return np.array(list(set(itertools.permutations([*contract["free"], 0, 0, 0][:4]))))


def forward(weights: list[Array], rows: Array) -> tuple[Array, Array]:
    hidden = np.maximum(rows @ weights[0], 0)
    return hidden, hidden @ weights[1]


def best_of_each(scores: Array, game: Array) -> Array:
    """The row with the highest score in each game."""
    starts = np.flatnonzero(np.diff(game, prepend=-1))
    best = np.flatnonzero(scores == np.maximum.reduceat(scores, starts)[game])
    return best[best.searchsorted(starts)]


def learn(batch: otys.Batch, features: Features, steps: int, rng: np.random.Generator) -> list[Array]:
    """Makes the teacher's moves likelier, by Adam. Each lesson is learned once new, and about once more from memory."""
    inputs = features(batch.observations, batch.masks)[0].shape[1]
    weights = [rng.normal(0, inputs**-0.5, (inputs, HIDDEN)).astype(np.float32), np.zeros(HIDDEN, np.float32)]
    means, squares = [np.zeros_like(w) for w in weights], [np.zeros_like(w) for w in weights]
    lessons: list[tuple[Array, Array, Array]] = []
    for step in range(steps):
        rows, game, action = features(batch.observations, batch.masks)
        taught = batch.bot_actions("shrewd")
        batch.step(taught)
        lessons = [*lessons[-MEMORY:], (rows, game, action == taught[game])]
        for rows, game, chosen in lessons[-1], lessons[rng.integers(len(lessons))]:
            hidden, scores = forward(weights, rows)
            odds = np.exp(scores - scores[best_of_each(scores, game)][game])
            slopes = (chosen - odds / np.bincount(game, odds)[game]).astype(np.float32)
            for i, gradient in enumerate([rows.T @ (np.outer(slopes, weights[1]) * (hidden > 0)), slopes @ hidden]):
                means[i], squares[i] = 0.9 * means[i] + 0.1 * gradient, 0.99 * squares[i] + 0.01 * gradient**2
                weights[i] += RATE * (1 - step / steps) * means[i] / (np.sqrt(squares[i]) + 1e-6)
        if (step + 1) % 500 == 0:
            agreed = chosen[best_of_each(scores, game)].mean()
            print(f"step {step + 1} of {steps}: it makes {agreed:.0%} of the teacher's moves", flush=True)
    return weights


def measure(choose: Callable[[Array, Array], Array], games: int, seed: int) -> None:
    """Counts the first game of each row. Counting the first to end would favour short games."""
    with otys.Batch(games, seed=seed, opponents="easy", skip_forced=True) as batch:
        wins, playing = 0, np.ones(games, bool)
        while playing.any():
            step = batch.step(choose(batch.observations, batch.masks))
            wins += int(np.sum(playing & (step.own_rewards > 0)))
            playing &= ~step.dones
    share = wins / games
    margin = 1.96 * (share * (1 - share) / games) ** 0.5
    print(f"won {share:.1%} of {games} new deals against easy (95% interval {share - margin:.1%}-{share + margin:.1%})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--steps", type=int, default=4000, help=f"steps of {GAMES} games to learn from")
    parser.add_argument("--test-games", type=int, default=2000, help="new deals to measure the policy on")
    parser.add_argument("--seed", type=int, default=1, help="the number that all chance comes from")
    parser.add_argument("--serve", action="store_true", help="play on a server with weights.npz")
    args, flags = parser.parse_known_args()
    if flags and not args.serve:
        parser.error(f"{flags[0]} is not known")
    if args.serve and not Path("weights.npz").exists():
        parser.error("this folder has no weights.npz; learn first, without --serve")

    def choose(observations: Array, masks: Array) -> Array:
        rows, game, action = features(observations, masks)
        return action[best_of_each(forward(weights, rows)[1], game)]

    with otys.Engine() as engine:
        features = Features(engine)
    if args.serve:
        weights = list(np.load("weights.npz").values())
        with contextlib.suppress(KeyboardInterrupt):
            otys.run_bot(lambda observation, mask: choose(observation[None], mask[None])[0], "--standard-only", *flags)
    else:
        with otys.Batch(GAMES, seed=args.seed, skip_forced=True) as batch:
            weights = learn(batch, features, args.steps, np.random.default_rng(args.seed))
        np.savez("weights.npz", *weights)
        measure(choose, args.test_games, args.seed + 1)


if __name__ == "__main__":
    main()
