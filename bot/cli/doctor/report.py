"""Collects the doctor's findings, and prints them as they come or as JSON at the end."""

import json
import shutil
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import Literal

import click

from bot.text import refusals
from rules.errors import Refusal

Level = Literal["ok", "warning", "problem", "skipped"]

_COLOURS = {"ok": "green", "warning": "yellow", "problem": "red", "skipped": None}
_MARGIN = len("  problem  ")
_WIDEST = 100


@dataclass(frozen=True)
class Finding:
    topic: str
    level: Level
    # Scripts should match on this code, since the text may be reworded.
    code: str
    text: str
    # The server's id is a string, since JavaScript would round so large a number.
    server: str | None


class Report:
    def __init__(self, as_json: bool) -> None:
        self._as_json = as_json
        self._topic = ""
        self._server: str | None = None
        self._heading = self._shown_heading = ""
        self.findings: list[Finding] = []
        # The token is removed from findings, since Discord or a proxy may quote it in an error.
        self.token = ""

    @property
    def passed(self) -> bool:
        return not self._count("problem")

    @contextmanager
    def topic(self, name: str, server: tuple[int, str] | None = None) -> Iterator[None]:
        """Groups findings under a heading.

        A failure inside is reported, and ends only this topic.
        """
        self._topic, self._server = name, str(server[0]) if server else None
        self._heading = f"Server “{server[1]}” ({server[0]})" if server else name.capitalize()
        try:
            yield
        except Refusal as refusal:
            self.refused(refusal)
        except Exception as error:
            # Only the error's type is shown, since its message may hold a password.
            self.problem(
                "check-failed",
                f"This check broke off with {type(error).__name__}. "
                "Start the bot, and see what its log says.",
            )

    def ok(self, code: str, text: str) -> None:
        self.add("ok", code, text)

    def warn(self, code: str, text: str) -> None:
        self.add("warning", code, text)

    def problem(self, code: str, text: str) -> None:
        self.add("problem", code, text)

    def refused(self, refusal: Refusal) -> None:
        self.add("problem", refusal.code, refusals.message(refusal))

    def skip(self, text: str) -> None:
        self.add("skipped", "skipped", text)

    def add(self, level: Level, code: str, text: str) -> None:
        text = _printable(text.replace(self.token, "[token]") if self.token else text)
        self.findings.append(Finding(self._topic, level, code, text, self._server))
        if self._as_json:
            return
        if self._heading != self._shown_heading:
            self._shown_heading = self._heading
            click.secho(_printable(self._heading), bold=True)
        width = max(min(shutil.get_terminal_size().columns, _WIDEST) - _MARGIN - 1, 20)
        # A link must stay whole.
        lines = textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)
        label = click.style(f"  {level}".ljust(_MARGIN), fg=_COLOURS[level])
        click.echo(label + f"\n{' ' * _MARGIN}".join(lines))

    def finish(self) -> None:
        if self._as_json:
            found = [asdict(each) for each in self.findings]
            click.echo(json.dumps({"ok": self.passed, "findings": found}, indent=2))
            return
        problems, warnings = self._count("problem"), self._count("warning")
        click.echo(f"\n{counted(problems, 'problem')}, {counted(warnings, 'warning')}.")

    def _count(self, level: Level) -> int:
        return sum(each.level == level for each in self.findings)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _printable(text: str) -> str:
    """Replaces control characters with spaces.

    Strangers name servers and roles, and a terminal would obey control characters in a name.
    """
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())
