"""The doctor's check for wrong, misspelt and overridden settings. It never shows a value."""

import logging
import os
import re
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from dotenv.parser import Binding, parse_stream
from pydantic import ValidationError

from bot.cli.doctor.report import Report
from bot.cli.environment import faults
from bot.settings import Settings, open_env_file, read_env_file
from bot.storage.shards import Shards

_FILE = Path(".env")
_LIKENESS = 0.85
_COMMENTED_TOKEN = re.compile(r"\s*#+\s*DISCORD_TOKEN\s*=\s*\S", re.IGNORECASE)
# Other bots' guides give the settings these names.
_OTHER_NAMES = {
    "token": "discord_token",
    "bot_token": "discord_token",
    "discord_bot_token": "discord_token",
    "guild_id": "dev_guild_id",
    "db_url": "database_url",
    "message_content_intent": "message_content",
}


@dataclass(frozen=True)
class SettingsReport:
    # Each invalid setting has its default value here.
    settings: Settings
    invalid: frozenset[str]

    @property
    def shards(self) -> Shards:
        return Shards.chosen(self.settings.shard_count, self.settings.shard_ids)


def check(report: Report) -> SettingsReport:
    # python-dotenv would name each bad line again, on stderr, every time that it reads the file.
    logging.getLogger("dotenv.main").setLevel(logging.ERROR)
    written = read_env_file(_FILE)
    exported = {name.lower(): value for name, value in os.environ.items() if value}
    config = _read(report)
    _check_lines(report, has_token=bool(config.settings.discord_token))
    _check_names(report, written, exported)
    if not report.findings:
        source = _FILE.absolute() if _FILE.is_file() else "the environment; there is no .env here"
        report.ok("settings", f"Read from {source}.")
    return config


def _read(report: Report) -> SettingsReport:
    try:
        return SettingsReport(Settings(), frozenset())
    except ValidationError as error:
        invalid = faults(error)
    for refusal in invalid.values():
        report.refused(refusal)
    defaults = {name: Settings.model_fields[name].default for name in invalid}
    return SettingsReport(Settings(**defaults), frozenset(invalid))


def _check_lines(report: Report, *, has_token: bool) -> None:
    lines = list(parse_stream(open_env_file(_FILE)))
    last = {each.key: each for each in lines if each.key}
    for each in lines:
        if each.error or (each.key and each.value is None):
            advice = "Write it as NAME=value, or begin it with #."
        elif each.key and each.value and each.value != last[each.key].value:
            advice = f"Line {_number(last[each.key])} sets the same name again. Keep one of them."
        elif not has_token and _COMMENTED_TOKEN.match(each.original.string):
            advice = "Take away the # before DISCORD_TOKEN."
        else:
            continue
        report.warn("line-ignored", f"Line {_number(each)} of .env is ignored. {advice}")


def _number(line: Binding) -> int:
    """Returns a line's number. The parser's own is that of the first blank line before it."""
    text = line.original.string
    return line.original.line + text[: -len(text.lstrip())].count("\n")


def _check_names(report: Report, written: dict[str, str], exported: dict[str, str]) -> None:
    known = Settings.model_fields.keys()
    given = written | exported
    for name in sorted(given.keys() - known):
        # The environment is full of other programs' tokens.
        other = _OTHER_NAMES.get(name) if name in written else None
        meant = other or next(iter(get_close_matches(name, known, 1, _LIKENESS)), None)
        if meant and meant not in given:
            place = ".env" if name in written else "the environment"
            report.warn(
                "setting-misspelt",
                f"{name.upper()} in {place} is ignored. If you meant {meant.upper()}, rename it.",
            )
    for name in sorted(known & written.keys() & exported.keys()):
        if written[name] != exported[name]:
            report.warn(
                "setting-overridden",
                f"{name.upper()} in .env is ignored, since the environment gives it another "
                "value. Take it out of one of them.",
            )
