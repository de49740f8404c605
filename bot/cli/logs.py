"""Sets up a running bot's log, and keeps the token out of it."""

import logging

import discord


class _Redacting(logging.Formatter):
    def __init__(self, secret: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secret = secret

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._secret, "[token]")


def configure(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    # Libraries stay at WARNING: below it they log whole payloads, with tokens, secrets and prose.
    floor = max(logging.WARNING, logging.getLevelNamesMapping()[level])
    logging.basicConfig(level=floor, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
    for name in ("discord.client", "discord.shard"):
        logging.getLogger(name).addFilter(_shorten_reconnections)
    hush_irrelevant_warnings()


def _shorten_reconnections(record: logging.LogRecord) -> bool:
    """Drops the traceback of a reconnection, since a lost network is no fault of the code."""
    if str(record.msg).startswith("Attempting a reconnect"):
        record.exc_info = None
    return True


def hush_irrelevant_warnings() -> None:
    """Silences discord.py's warnings about voice and prefix commands, which Riposte lacks."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    logging.getLogger("discord.ext.commands.bot").setLevel(logging.ERROR)
