"""Spares each test the set-up work that would come out the same as in the test before."""

from collections import OrderedDict
from datetime import timedelta
from functools import partial

from cachetools import LRUCache
from discord.app_commands import CommandTree

from bot.delivery.proxy import typed_replacement
from bot.storage import postgres, sqlite
from rules.probability import estimated_odds

_ESTIMATES = OrderedDict()
_DIALECTS, _COMPILED = {}, LRUCache(5_000)


def compile_statements_once(monkeypatch):
    """Gives every engine one cache, and one dialect because the cache's keys include it."""

    def sharing(create_engine, url):
        engine = create_engine(url)
        dialect = _DIALECTS.setdefault(engine.dialect.name, engine.dialect)
        engine.sync_engine.dialect = dialect
        engine.update_execution_options(compiled_cache=_COMPILED)
        return engine

    for backend in (sqlite, postgres):
        monkeypatch.setattr(backend, "create_engine", partial(sharing, backend.create_engine))


def never_wait_for_the_disk(monkeypatch):
    """Skips SQLite's flushes, which matter only when the machine loses power."""
    monkeypatch.setattr(sqlite, "_PRAGMAS", (*sqlite._PRAGMAS, "synchronous=OFF"))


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
