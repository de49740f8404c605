"""Reads a birthday, which is kept as `1987-06-05`, or as `--06-05` if its year is hidden."""

from datetime import date

# PluralKit stores one of these years for a birthday whose year is hidden.
_HIDDEN_YEARS = (1, 4)


def read(written: str) -> str | None:
    """Returns the birthday at the start of an ISO date or time, or None if there is none."""
    full = f"0004{written[1:]}" if written.startswith("--") else written
    try:
        day = date.fromisoformat(full[:10])
    except ValueError:
        return None
    return f"--{day.month:02}-{day.day:02}" if day.year in _HIDDEN_YEARS else day.isoformat()
