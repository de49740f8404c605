"""Reads the settings, and says which one is wrong."""

import re
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from bot.settings import Settings, read_env_file
from rules.errors import Refusal

_LIKE_ENV = re.compile(r"\benv\b", re.IGNORECASE)
_ADVICE = {"bool_parsing": "write true or false", "int_parsing": "write a number, in digits only"}


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        raise next(iter(faults(error).values())) from None


def faults(error: ValidationError) -> dict[str, Refusal]:
    """Returns a refusal for each invalid setting, by the setting's name.

    A refusal has only the name and the reason, since the value may be a secret.
    """
    found = {}
    for problem in error.errors():
        name = str(problem["loc"][0])
        cause = _ADVICE.get(problem["type"], problem["msg"].removeprefix("Value error, "))
        found[name] = Refusal("setting-invalid", name=name.upper(), cause=cause)
    return found


def token_of(settings: Settings) -> str:
    token = settings.discord_token.get_secret_value().strip() if settings.discord_token else ""
    if not token:
        raise no_token()
    if not (token.isascii() and token.isprintable()):
        raise Refusal("token-rejected")
    return token


def no_token() -> Refusal:
    """Returns the refusal for a missing token, naming any file that was meant to be `.env`."""
    for file in sorted(each for each in Path().glob("*") if _LIKE_ENV.search(each.name)):
        with suppress(Refusal):
            if file.name != ".env" and file.is_file() and "discord_token" in read_env_file(file):
                if file.name == ".env.example":
                    return Refusal("env-example")
                return Refusal("env-misnamed", name=file.name)
    return Refusal("token-missing")
