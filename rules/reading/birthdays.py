"""Reads a birthday, which is kept as `1987-06-05`, or as `--06-05` if its year is hidden."""

import re

_DATE = re.compile(r"([0-9]{4})-((?:0[1-9]|1[0-2])-(?:0[1-9]|[12][0-9]|3[01]))")
# PluralKit stores one of these years for a birthday whose year is hidden.
_HIDDEN_YEARS = ("0001", "0004")


def read(written: str) -> str | None:
    """Returns the birthday at the start of an ISO date or time, or None if there is none."""
    if not (found := _DATE.match(written)):
        return None
    return f"--{found[2]}" if found[1] in _HIDDEN_YEARS else found[0]
