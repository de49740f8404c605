"""What a host can set, in the environment or in `.env`."""

from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import (
    AnyHttpUrl,
    AnyWebsocketUrl,
    BeforeValidator,
    Field,
    PositiveInt,
    SecretStr,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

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
    shard_count: PositiveInt | None = None
    shard_ids: Annotated[tuple[int, ...] | None, NoDecode] = None
    discord_api_url: AnyHttpUrl | None = None
    discord_gateway_url: AnyWebsocketUrl | None = None

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _read_shard_ids(cls, typed: object, info: ValidationInfo) -> object:
        """Takes `0,2`, `0-3` or `[0, 2]`."""
        if not isinstance(typed, str):
            return typed
        count = info.data.get("shard_count")
        if not count:
            raise ValueError("it needs SHARD_COUNT")
        ids: set[int] = set()
        for part in typed.strip("[] ").replace(",", " ").split():
            first, _, last = part.partition("-")
            if not (first + last).isdecimal() or not int(first) <= int(last or first) < count:
                raise ValueError(f"write shards from 0 to {count - 1}, as in 0,1 or 0-3")
            ids.update(range(int(first), int(last or first) + 1))
        return tuple(sorted(ids)) or None
