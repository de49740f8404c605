"""Connects to PostgreSQL at the address that a host was given, directly or through a pooler."""

import os
import ssl
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL, Connection, event, text
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from rules.errors import Refusal

# A transaction has a time limit, since a server can stop answering and leave the connection open.
TIMEOUT_SECONDS = 10
_CONNECT_SECONDS = 10

# SQLAlchemy reads these parameters, or hands them to asyncpg as keywords.
_KEYWORDS = {
    *("host", "port", "user", "password", "database", "passfile", "service", "servicefile"),
    *("target_session_attrs", "krbsrvname", "gsslib", "direct_tls"),
    "prepared_statement_cache_size",
}
# asyncpg takes these parameters of libpq's only within an address.
_LIBPQ = {
    *("sslmode", "sslrootcert", "sslcert", "sslkey", "sslpassword", "sslcrl", "sslnegotiation"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version"),
    *("options", "application_name", "search_path"),
}
# These parameters tune other drivers, or are marks that services put on their addresses.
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


def create_engine(url: URL) -> AsyncEngine:
    given = {_OTHER_NAMES.get(key, key): values for key, values in url.normalized_query.items()}
    keywords = {key: values for key, values in given.items() if key in _KEYWORDS}
    others = {key: values[-1] for key, values in given.items() if key not in _KEYWORDS | _IGNORED}
    arguments = {
        "timeout": _take_seconds(others, "connect_timeout") or _CONNECT_SECONDS,
        "command_timeout": _take_seconds(others, "command_timeout") or None,
        **_take_security(others),
    }
    if others.get("search_path") == "public":
        # This schema is the default, and a pooler refuses a client that asks for it.
        del others["search_path"]
    if unknown := sorted(others.keys() - _LIBPQ):
        if given.keys() & {"password", "sslpassword"}:
            # The unknown name is not shown, since it may be what follows an & in the password.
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
        engine = create_async_engine(plain, hide_parameters=True, connect_args=arguments)
    except (ArgumentError, ValueError):
        raise Refusal("database-url") from None
    event.listen(engine.sync_engine, "begin", _set_lock_timeout)
    return engine


def _set_lock_timeout(conn: Connection) -> None:
    """Runs as each transaction begins, since a pooler keeps no settings between them."""
    conn.exec_driver_sql("SET LOCAL lock_timeout = 1500")


def is_pooled(conn: Connection) -> bool:
    """Detects a pooler, which greets its clients with a process id of its own making."""
    driver: Any = conn.connection.driver_connection
    return conn.scalar(text("SELECT pg_backend_pid()")) != driver.get_server_pid()


def explain(error: BaseException, url: URL, location: str) -> Refusal | None:
    """Returns a refusal for a failure to connect, if that failure has a remedy of its own."""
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
        # asyncpg then checks the certificate and its name against the system's authorities.
        return {"ssl": True}
    return {}


def _has_root_file() -> bool:
    try:
        return (Path.home() / ".postgresql" / "root.crt").exists()
    except (RuntimeError, OSError):
        return False
