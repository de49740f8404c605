"""The settings that a host can give, in the environment or in `.env`."""

from io import StringIO
from pathlib import Path
from typing import Annotated, Literal

from dotenv import dotenv_values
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
from pydantic_settings import (
    BaseSettings,
    InitSettingsSource,
    NoDecode,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from bot.play.text_files import text_of
from rules.errors import Refusal

LogLevel = Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"]


def _default_database() -> str:
    return f"sqlite:///{user_data_path('riposte', appauthor=False) / 'riposte.db'}"


def open_env_file(file: Path) -> StringIO:
    try:
        # A folder of that name is someone's virtual environment.
        text = text_of(file.read_bytes()) if file.exists() and not file.is_dir() else ""
    except OSError as error:
        raise Refusal("file-unusable", path=str(file), cause=error.strerror) from None
    if text is None:
        raise Refusal("env-unreadable")
    return StringIO(text, newline=None)


def read_env_file(file: Path) -> dict[str, str]:
    """Returns the settings to which the file gives a value, by their names in lower case."""
    values = dotenv_values(stream=open_env_file(file))
    return {name.lower(): value for name, value in values.items() if value}


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_ignore_empty=True, extra="ignore", hide_input_in_errors=True
    )

    discord_token: SecretStr | None = None
    database_url: str = Field(default_factory=_default_database, repr=False)
    dev_guild_id: int | None = None
    message_content: bool = False
    download_portraits: bool | None = None
    log_level: Annotated[LogLevel, BeforeValidator(str.upper)] = "INFO"
    shard_count: PositiveInt | None = None
    shard_ids: Annotated[tuple[int, ...] | None, NoDecode] = None
    discord_api_url: AnyHttpUrl | None = None
    discord_gateway_url: AnyWebsocketUrl | None = None

    @property
    def downloads_portraits(self) -> bool:
        """Tells whether imported pictures are downloaded.

        By default, a bot that talks to a stand-in for Discord or to a proxy goes to no other host.
        """
        if self.download_portraits is None:
            return self.discord_api_url is None
        return self.download_portraits

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        """Reads `.env` with `read_env_file`, since pydantic's reader must be told the encoding."""
        env_file = InitSettingsSource(settings_cls, read_env_file(Path(".env")))
        return init_settings, env_settings, dotenv_settings, env_file, file_secret_settings

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _read_shard_ids(cls, typed: object, info: ValidationInfo) -> object:
        """Reads a list of shards that is written as `0,2`, `0-3` or `[0, 2]`."""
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
