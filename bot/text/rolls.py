"""Words `/roll` and `/check`, in Discord's markup."""

from bot.play.checks import Check
from bot.text.language import _, number, signed
from bot.text.markup import bold, clip, escape
from bot.text.systems import stat_name
from rules.notation import Roll

_FACES_LENGTH = 1_200


def roll_text(name: str, roll: Roll) -> str:
    faces = " · ".join(
        f"d{throw.sides}: {', '.join(map(str, throw.faces))}" for throw in roll.throws
    )
    headline = _(
        "{name} rolls {dice} & gets {total}.",
        name=escape(name),
        dice=escape(" ".join(roll.notation.split())),
        total=bold(number(roll.total)),
    )
    if roll.raised:
        headline += " " + _("(A 3D&T roll never totals under 1.)")
    return f"🎲 {headline}\n-# {clip(faces, _FACES_LENGTH)}"


def check_text(check: Check) -> str:
    against = f"{stat_name(check.stat)} {check.level}"
    if check.modifier:
        against += f" {signed(check.modifier)}"
    roll = _(
        "{name} rolls {die} checking {stat} & gets {face}.",
        name=escape(check.name),
        die=f"1d{check.sides}",
        stat=against,
        face=check.face,
    )
    if check.needed < 1:
        needed = _("No roll could pass.")
    elif check.needed < check.face <= check.level + check.modifier:
        needed = _("A {face} always fails.", face=check.face)
    else:
        needed = _("Needed {needed} or less.", needed=check.needed)
    verdict = "✅ " + bold(_("Success!")) if check.passed else "❌ " + bold(_("Failure."))
    return f"🎲 {roll} {needed}\n{verdict}"
