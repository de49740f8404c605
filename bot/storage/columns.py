"""Column types that behave the same on SQLite and PostgreSQL."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from typing import Any, Generic, Literal, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import BigInteger, DateTime, Dialect, Integer, Text, TypeDecorator

T = TypeVar("T")

# SQLite numbers rows by itself only in a column declared INTEGER, which is 64 bits there anyway.
Serial = BigInteger().with_variant(Integer(), "sqlite")


class Moment(TypeDecorator[datetime]):
    """An aware time, stored as UTC."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


@dataclass
class _Envelope(Generic[T]):
    v: Literal[1]
    data: T


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(_Envelope[shape])


class Json(TypeDecorator[Any]):
    """A typed value, stored as JSON under a format version.

    The field names of `shape` are that format: a new field needs a default, and none may be
    renamed or removed without a migration.
    """

    impl = Text
    cache_ok = True

    def __init__(self, shape: Any) -> None:
        super().__init__()
        self.shape = shape

    def process_bind_param(self, value: Any, dialect: Dialect) -> str | None:
        if value is None:
            return None
        return _adapter(self.shape).dump_json(_Envelope(1, value)).decode()

    def process_result_value(self, value: str | None, dialect: Dialect) -> Any:
        return value and _adapter(self.shape).validate_json(value).data
