"""The board game Otys, for search and learning.

`Batch` steps many games at once, `Engine` has single games to copy, sample, load and save, and `run_bot` puts a policy
on a server. `otys.gym` and `otys.aec` have the environments for Gymnasium and PettingZoo.
"""

from otys._batch import Batch, Endings, Step, random_actions
from otys._bot import Policy, Result, run_bot
from otys._engine import Engine, Game, Move, Sponsors
from otys._errors import EngineStopped, IllegalMove, OtysError, Refused
from otys._process import binary

__all__ = [
    "Batch",
    "Endings",
    "Engine",
    "EngineStopped",
    "Game",
    "IllegalMove",
    "Move",
    "OtysError",
    "Policy",
    "Refused",
    "Result",
    "Sponsors",
    "Step",
    "binary",
    "random_actions",
    "run_bot",
]
