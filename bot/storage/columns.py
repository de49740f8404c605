"""The column types and helpers for defining tables, which act alike on SQLite and PostgreSQL."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from typing import Any, Generic, Literal, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import (
    BigInteger,
    Column,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    text,
)

T = TypeVar("T")

# SQLite numbers rows by itself only in a column declared INTEGER, which is 64 bits there anyway.
Serial = BigInteger().with_variant(Integer(), "sqlite")

# These defaults are the stored JSON of a record with no field set, and of an empty list.
EMPTY_RECORD = '{"v":1,"data":{}}'
EMPTY_LIST = '{"v":1,"data":[]}'


class UtcDateTime(TypeDecorator[datetime]):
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
        omitted = {"data": self.omitted(value)}
        return _adapter(self.shape).dump_json(_Envelope(1, value), exclude=omitted).decode()

    def omitted(self, value: Any) -> dict[str, Any]:
        """Returns the parts that are not worth storing, since they read back as their defaults."""
        return {}

    def process_result_value(self, value: str | None, dialect: Dialect) -> Any:
        return value and _adapter(self.shape).validate_json(value).data


metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)


def numbered(name: str, *columns: Any) -> Table:
    """Defines a table whose primary key is an automatic `id`."""
    # Ids end up in buttons, so one must never be used again after its row has gone.
    key = Column("id", Serial, primary_key=True)
    return Table(name, metadata, key, *columns, sqlite_autoincrement=True)


def required(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def partial_index(name: str, *columns: str, where: str) -> Index:
    """Defines an index of only some rows. A query must repeat the condition in order to use it."""
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


def part_of(name: str, parent: str, **options: Any) -> Column[int]:
    """Defines a foreign key whose row is deleted along with its parent."""
    return Column(name, BigInteger, ForeignKey(f"{parent}.id", ondelete="CASCADE"), **options)


def link(name: str, other: str) -> Column[int]:
    """Defines a foreign key that becomes NULL when the other row is deleted."""
    return Column(name, BigInteger, ForeignKey(f"{other}.id", ondelete="SET NULL"), index=True)
