"""Summarises a server's own abilities as checksums, so that the audit log can show changes."""

import json
import tomllib
from hashlib import sha256

KEY = "abilities"


def values(text: str) -> dict[str, object]:
    """Returns a checksum of the file, and each ability's name and checksum."""
    each = {
        f"{KEY}:{key}": f"{data['name']} ({_checksum(json.dumps(data, sort_keys=True))})"
        for key, data in tomllib.loads(text).items()
    }
    return {KEY: _checksum(text), **each} if text else {}


def _checksum(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:6]
