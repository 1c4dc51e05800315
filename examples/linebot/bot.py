"""A bot with no dependencies, which speaks the line protocol.

    otys arena random 'exec:python3 examples/linebot/bot.py'
    otys bot run -- python3 examples/linebot/bot.py
"""

import json
import random
import sys

# It makes a move of the first kind that it can, and chooses among those at random.
LIKING = ["fulfil", "take", "upgrade", "explore", "sell", "key", "x", "neutral", "surface", "keep", "skip"]


def choose(legal_moves: list[str]) -> str:
    for verb in LIKING:
        if liked := [move for move in legal_moves if move.split()[0] == verb]:
            return random.choice(liked)
    return random.choice(legal_moves)


for line in sys.stdin:
    view = json.loads(line)
    if view["legalMoves"]:
        print(choose(view["legalMoves"]), flush=True)
