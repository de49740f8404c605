"""Runs the real `riposte` command, with none of this machine's settings."""

import os
import subprocess
import sys
from pathlib import Path

from bot.settings import Settings

# scripts/check-wheel sets TEST_COMMAND, so as to test a freshly installed wheel.
COMMAND = os.environ.get("TEST_COMMAND") or str(Path(sys.executable).with_name("riposte"))


def environment(folder, **settings):
    inherited = {
        key: value for key, value in os.environ.items() if key.lower() not in Settings.model_fields
    }
    # Nothing listens on port 1, so a test that gets this far can never reach Discord.
    nowhere = {"DISCORD_API_URL": "http://127.0.0.1:1", "DISCORD_GATEWAY_URL": "ws://127.0.0.1:1"}
    return inherited | nowhere | {"DATABASE_URL": f"sqlite:///{folder}/riposte.db"} | settings


def riposte(folder, *arguments, **settings):
    return subprocess.run(
        [COMMAND, *map(str, arguments)],
        cwd=folder,
        env=environment(folder, **settings),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


def complaint(result):
    """Asserts that the command refused its input, and returns the one line that says why."""
    assert result.returncode == 2, result
    (line,) = result.stderr.splitlines()
    return line
