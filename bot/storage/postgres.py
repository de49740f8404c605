"""Connects to PostgreSQL at the address that a host was given, directly or through a pooler."""

import os
import ssl
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlencode

from sqlalchemy import URL, Connection, text
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from rules.errors import Refusal

T = TypeVar("T")

_CONNECT_SECONDS = 10

# Parameters that SQLAlchemy reads, or hands to asyncpg as keywords.
_KEYWORDS = {
    *("host", "port", "user", "password", "database", "passfile", "service", "servicefile"),
    *("target_session_attrs", "krbsrvname", "gsslib", "direct_tls"),
    "prepared_statement_cache_size",
}
# Those of libpq that asyncpg takes only within an address.
_LIBPQ = {
    *("sslmode", "sslrootcert", "sslcert", "sslkey", "sslpassword", "sslcrl", "sslnegotiation"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version"),
    *("options", "application_name", "search_path"),
}
# Tuning for other drivers, and the marks that services put on their addresses.
_IGNORED = {
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("tcp_user_timeout", "load_balance_hosts", "fallback_application_name", "client_encoding"),
    *("sslsni", "sslcompression", "statement_cache_size", "uselibpqcompat"),
    *("pgbouncer", "connection_limit", "pool_timeout", "supa", "workaround"),
}
_OTHER_NAMES = {
    "dbname": "database",
    "schema": "search_path",
    "ssl": "sslmode",
    "timeout": "connect_timeout",
}
_OTHER_SSL_MODES = {"true": "require", "1": "require", "no-verify": "require", "false": "disable"}


class PostgresBackend:
    # Seconds. A server can fall silent without closing the connection.
    patience = 10

    def __init__(self, url: URL) -> None:
        self._engine = _create_engine(url)
        self._conn: AsyncConnection | None = None

    async def transact(self, work: Callable[[Connection], T]) -> T:
        self._conn = self._conn or await self._engine.connect()
        return await self._conn.run_sync(_transact, work)

    async def close(self) -> None:
        conn, self._conn = self._conn, None
        if conn:
            await conn.close()
        await self._engine.dispose()


def _transact(conn: Connection, work: Callable[[Connection], T]) -> T:
    with conn.begin():
        # For this transaction alone, since a pooler keeps no settings between them.
        conn.exec_driver_sql("SET LOCAL lock_timeout = 1500")
        return work(conn)


def _create_engine(url: URL) -> AsyncEngine:
    given = {_OTHER_NAMES.get(key, key): values for key, values in url.normalized_query.items()}
    keywords = {key: values for key, values in given.items() if key in _KEYWORDS}
    others = {key: values[-1] for key, values in given.items() if key not in _KEYWORDS | _IGNORED}
    arguments = {
        "timeout": _take_seconds(others, "connect_timeout") or _CONNECT_SECONDS,
        "command_timeout": _take_seconds(others, "command_timeout") or None,
        **_take_security(others),
    }
    if others.get("search_path") == "public":
        # It is the default, and a pooler refuses to be told it.
        del others["search_path"]
    if unknown := sorted(others.keys() - _LIBPQ):
        if given.keys() & {"password", "sslpassword"}:
            # It may be what follows an & in the password.
            raise Refusal("database-parameter-unnamed")
        raise Refusal("database-parameter", name=unknown[0])
    arguments["dsn"] = f"postgresql://?{urlencode(others)}"
    # A pooler may give each transaction another session, so none may hold a named statement.
    # With these two, asyncpg sends a statement's text along with its values, in one trip.
    arguments |= {"statement_cache_size": 0, "prepared_statement_name_func": lambda: ""}
    plain = url.set(query={}).update_query_pairs(
        [(key, value) for key, values in keywords.items() for value in values]
    )
    try:
        return create_async_engine(plain, hide_parameters=True, connect_args=arguments)
    except (ArgumentError, ValueError):
        raise Refusal("database-url") from None


def is_pooled(conn: Connection) -> bool:
    """A pooler greets its clients with a process id of its own making."""
    driver: Any = conn.connection.driver_connection
    return conn.scalar(text("SELECT pg_backend_pid()")) != driver.get_server_pid()


def explain(error: BaseException, url: URL, location: str) -> Refusal | None:
    """For the failures to connect that have a next step of their own."""
    cause = getattr(error, "orig", None) or error
    if "statement pooling" in str(cause):
        return Refusal("database-statement-pooling", path=location)
    if "authentication failed" in str(cause):
        return Refusal("database-login", path=location)
    if isinstance(cause, ssl.SSLCertVerificationError):
        return Refusal("database-unverified", path=location, cause=str(cause))
    if isinstance(cause, FileNotFoundError):
        for name in ("sslrootcert", "sslcert", "sslkey", "sslcrl"):
            file = url.normalized_query.get(name, ("system",))[-1]
            if file != "system" and not Path(file).exists():
                return Refusal("database-certificate", name=name)
    return None


def _take_seconds(parameters: dict[str, str], name: str) -> float:
    seconds = parameters.pop(name, "0")
    if not seconds.replace(".", "", 1).isdecimal():
        raise Refusal("database-timeout", name=name)
    return float(seconds)


def _take_security(parameters: dict[str, str]) -> dict[str, Any]:
    """Leaves in `parameters` what asyncpg can read, and returns the keywords for the rest."""
    if parameters.pop("gssencmode", None) == "require":
        raise Refusal("database-parameter", name="gssencmode")
    mode = parameters.get("sslmode") or os.environ.get("PGSSLMODE", "prefer")
    mode = _OTHER_SSL_MODES.get(mode, mode)
    if parameters.pop("channel_binding", os.environ.get("PGCHANNELBINDING")) == "require":
        # asyncpg has no channel binding, so only the certificate can show who the server is.
        mode = "verify-full"
    if mode != "prefer" or "sslmode" in parameters:
        parameters["sslmode"] = mode
    authority = parameters.get("sslrootcert") or os.environ.get("PGSSLROOTCERT")
    if authority == "system" or (mode == "verify-full" and not (authority or _has_root_file())):
        # Checks the certificate and its name against the system's authorities.
        return {"ssl": True}
    return {}


def _has_root_file() -> bool:
    try:
        return (Path.home() / ".postgresql" / "root.crt").exists()
    except (RuntimeError, OSError):
        return False
