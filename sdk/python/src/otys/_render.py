import json
import subprocess

from otys._engine import Game
from otys._process import binary

MODES = ["ansi"]


def check_mode(render_mode: str | None) -> str | None:
    if render_mode is not None and render_mode not in MODES:
        raise ValueError(f'render_mode is {render_mode!r}, but must be "ansi" or None')
    return render_mode


def tell(game: Game) -> str:
    """The game so far, in the words of `otys replay`."""
    return subprocess.check_output([binary(), "replay", "-"], input=json.dumps(game.record()), encoding="utf-8")
