"""The environments' games, in the words of `otys replay`."""

import json
import subprocess

from otys._engine import Game
from otys._process import binary

MODES = ("ansi", "human")


def check_mode(render_mode: str | None) -> str | None:
    if render_mode is not None and render_mode not in MODES:
        raise ValueError(f'render_mode is {render_mode!r}, but must be "ansi", "human" or None')
    return render_mode


def render(game: Game, render_mode: str) -> str | None:
    if render_mode == "ansi":
        return _tell(game)
    print(_tell(game), end="")
    return None


def print_news(game: Game, printed: int) -> int:
    """Prints what follows the characters that were printed before, and returns their new number."""
    story = _tell(game)
    if not game.over:
        # The last paragraph has the standings, which the next move outdates.
        story = story.rpartition("\n\n")[0] + "\n"
    print(story[printed:], end="")
    return len(story)


def _tell(game: Game) -> str:
    return subprocess.check_output([binary(), "replay", "-"], input=json.dumps(game.record()), encoding="utf-8")
