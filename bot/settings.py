"""What a host can set, in the environment or in `.env`."""

from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AnyHttpUrl, AnyWebsocketUrl, BeforeValidator, Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

LogLevel = Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"]


def _default_database() -> str:
    return f"sqlite:///{user_data_path('riposte', appauthor=False) / 'riposte.db'}"


class Settings(BaseSettings):
    # utf-8-sig, because Notepad may start the file with a byte-order mark.
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr | None = None
    database_url: str = Field(default_factory=_default_database, repr=False)
    dev_guild_id: int | None = None
    log_level: Annotated[LogLevel, BeforeValidator(str.upper)] = "INFO"
    discord_api_url: AnyHttpUrl | None = None
    discord_gateway_url: AnyWebsocketUrl | None = None
