"""Reads the exports of proxy bots. Only the fields that these readers name get any further."""

import re
from typing import Any

from rules.errors import Refusal
from rules.reading import sheets_in_descriptions
from rules.reading.bots import pluralkit, tupperbox
from rules.reading.imported_characters import ImportedRoster, Span

_TELLING_KEY = re.compile(
    r'"(?:tuppers|members|switches|accounts|webhook_url|proxy_tags|frontHistory)"\s*+:'
)


def read(document: Any, system: str | None, only: Span | None) -> ImportedRoster | None:
    """Reads another bot's export, or returns None if the document is not one.

    `version` cannot tell the formats apart, since Riposte's has one too, and each format needs two
    signs. Many programs list `members`, and each marks the private ones in its own way, so to read
    one program's file as another's would show them.
    """
    if not isinstance(document, dict) or document.keys() & {"stats", "characters"}:
        return None
    members, tuppers = document.get("members"), document.get("tuppers")
    if document.keys() >= {"users", "frontHistory"} or _any_has(members, "desc", "private"):
        raise Refusal("import-simply-plural")
    if _any_has(members, "private") or _any_has(tuppers, "private"):
        raise Refusal("import-unknown-export")
    if "tuppers" in document and ("groups" in document or _any_has(tuppers, "brackets")):
        return sheets_in_descriptions.added(tupperbox.read(document, only), system)
    if "members" in document and ("switches" in document or _any_has(members, "proxy_tags")):
        return sheets_in_descriptions.added(pluralkit.read(document, only), system)
    if document.keys() & {"tuppers", "members", "switches"}:
        raise Refusal("import-unknown-export")
    return None


def _any_has(listed: object, *keys: str) -> bool:
    items = listed if isinstance(listed, list) else []
    return any(isinstance(each, dict) and each.keys() >= set(keys) for each in items)


def may_be_export(text: str) -> bool:
    """Tells whether the text looks like a bot's export, even one too cut short to be read."""
    return bool(_TELLING_KEY.search(text))
