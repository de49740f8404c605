"""Reads DATABASE_URL. No refusal here repeats any of it, since any part may be the password."""

import re
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from rules.errors import Refusal

# In these shapes, the wrong @ would be taken for the end of the password, and the rest for a host.
_AMBIGUOUS_AT = re.compile(
    r"""
      [^:/]* : [^@]* @ .* @                               # me:open@sesame@host
    | [^:/]* \? .* @                                      # host?password=open@sesame
    | (\[.*\] | [^:/]* :) [:\d]* (/[^?]*)? \? \w+ = .* @  # host:5432/db?password=open@sesame
    | [^:/]* / [^?]* (@ | : .* @)                         # /me:sesame@host
    """,
    re.VERBOSE | re.DOTALL,
)
# A password without its own ? or & would be taken for part of a name, and shown with that.
_MISPLACED_PASSWORD = re.compile(r"(password|pwd)\s*=", re.IGNORECASE)
# This finds a byte that was not UTF-8 in the environment. The driver's error would quote it.
_INVALID_BYTE = re.compile("[\udc80-\udcff]")
# This finds a server's address that was pasted after the sqlite:/// of the example.
_SERVER_ADDRESS = re.compile(r"postgres[\w+]*://")


def parse_url(text: str) -> URL:
    scheme, _, rest = text.partition("://")
    backend = scheme.partition("+")[0]
    if backend in ("postgresql", "postgres"):
        if _AMBIGUOUS_AT.match(rest):
            raise Refusal("database-url-at")
        if not find_spec("asyncpg"):
            raise Refusal("postgres-missing")
        if _INVALID_BYTE.search(rest):
            raise Refusal("database-url")
        url = _parse(text.rstrip())
        _check_password_is_apart(url)
        return url.set(drivername="postgresql+asyncpg")
    if backend != "sqlite" or rest[:1] not in ("", "/", "?") or _SERVER_ADDRESS.search(rest):
        raise Refusal("database-url")
    url = _parse(text)
    path = url.database and str(Path(url.database).expanduser())
    return url.set(drivername="sqlite", database=path)


def _check_password_is_apart(url: URL) -> None:
    shown = [url.username, url.host, url.database]
    for name, values in url.normalized_query.items():
        if name not in ("password", "sslpassword"):
            shown += values
    if any(_MISPLACED_PASSWORD.search(part or "") for part in shown):
        raise Refusal("database-url-password")
    if ":" in (url.username or "") and url.password is None:
        # The colon before the password was escaped along with it.
        raise Refusal("database-url-password")


def _parse(text: str) -> URL:
    try:
        return make_url(text)
    except (ArgumentError, ValueError):
        raise Refusal("database-url") from None
