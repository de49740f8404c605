"""Says what a 3D&T check needed in order to pass."""

from bot.text.language import _
from rules.defenders.combat import scoring


def needed(face: int, level: int) -> str:
    highest = scoring.needed(level)
    if highest < 1:
        return _("No roll could pass.")
    if highest < face <= level:
        return _("A {face} always fails.", face=face)
    return _("Needed {needed} or less.", needed=highest)
