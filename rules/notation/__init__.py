"""Parses and rolls dice as people type them: `2d8+3`, `3#4d6kh3 stats` or 3D&T's `1d+H+F`."""

from rules.notation.evaluation import evaluate
from rules.notation.parsing import parse
from rules.notation.result import Outcome, Roll, Throw

__all__ = ["Outcome", "Roll", "Throw", "evaluate", "parse"]
