"""Reads the settings, and says which one is wrong."""

from pydantic import ValidationError

from bot.settings import Settings
from rules.errors import Refusal


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        # Only the name and the reason: the value may be a secret.
        problem = error.errors()[0]
        name = str(problem["loc"][0]).upper()
        raise Refusal("setting-invalid", name=name, cause=problem["msg"]) from None
    except (OSError, UnicodeError) as error:
        raise Refusal("env-unreadable", cause=type(error).__name__) from None
