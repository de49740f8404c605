"""Runs the survey, or only those of its openings that have a word in their name."""

import argparse
import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.survey import measure

parser = argparse.ArgumentParser(prog="python -m tests.bench.survey", description=__doc__)
parser.add_argument("word", nargs="?", default="")
with TemporaryDirectory() as scratch:
    asyncio.run(measure(Path(scratch), parser.parse_args().word))
