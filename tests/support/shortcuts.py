"""Spares each test the set-up work that would come out the same as in the test before."""

from collections import OrderedDict
from datetime import timedelta

from discord.app_commands import CommandTree

from bot.delivery.proxy import typed_replacement
from rules.probability import estimated_odds

_ESTIMATES = OrderedDict()


def register_untranslated(monkeypatch, env):
    """Registers the commands without their translations.

    discord.py would otherwise ask for every word of every command in 32 languages, and parse the
    answers back.
    """

    async def sync(tree, *, guild=None):
        described = [each.to_dict(tree) for each in tree.get_commands(guild=guild)]
        for each in described:
            each.pop("nsfw", None)
        env.backend.register_commands(guild and guild.id, described)

    monkeypatch.setattr(CommandTree, "sync", sync)


def remove_originals_at_once(monkeypatch):
    """Removes the delay before an original is deleted, which would cost a real second a post."""
    monkeypatch.setattr(typed_replacement, "REMOVAL_DELAY", timedelta())


def estimate_roughly(monkeypatch):
    """Estimates odds with less work, and keeps those answers out of the rules' tests' cache."""
    monkeypatch.setattr(estimated_odds, "_WORK", 2_000)
    monkeypatch.setattr(estimated_odds, "_answers", _ESTIMATES)
