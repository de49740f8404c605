"""The text of a sheet's XP, level and results, and of why a match gives no XP or rating."""

from collections.abc import Sequence

from bot.model.arena import Award, WinLossRecord
from bot.play.arena.ladder.unrated_reasons import Unrated
from bot.play.characters.careers import Progress
from bot.text.language import N_, _, all_of, ngettext
from bot.text.times import moment
from rules.house import HouseRules

OUTCOMES = {"win": N_("Won"), "draw": N_("Drew"), "loss": N_("Lost")}
_UNRATED_REASONS = {
    "no-opponent": N_("No XP or rating: there was no other player to beat."),
    "automatic": N_("No XP or rating: the autopilot fought for everyone."),
    "early": N_("No XP or rating: it was not fought out, and ended before round {round}."),
    "no-attack": N_("No XP or rating: no player ever attacked."),
    "no-character": N_("{name}: no XP or rating, which go to players' own sheets of this system."),
    "repeat": N_("No XP or rating: these opponents have met too often lately."),
    # The reasons below are only given before a match, on its card.
    "friendly": N_("No XP or rating: the autopilot fights for everyone."),
    # This one names nobody, since a suspension is between the staff and the member.
    "unrated": N_("No XP or rating: this match is unrated."),
    "scene": N_("No XP or rating: in a scene, the game master awards XP."),
    "one-sided": N_("No XP or rating while there is no other player to beat."),
    "repeat-until": N_(
        "No XP or rating if it ends before {when}: these opponents have met too often lately."
    ),
    "repeat-possible": N_(
        "No XP or rating if these opponents finish their other matches first: "
        "they will have met too often."
    ),
}


def award(award: Award, name: str, house: HouseRules) -> str:
    if award.flaw:
        return _(_UNRATED_REASONS[award.flaw], name=name, round=house.xp_from_round)
    text = _(
        "{name}: +{gained} XP, {total} in all.", name=name, gained=award.gained, total=award.total
    )
    return text + _gains(award)


def unrated(reason: Unrated, names: Sequence[str]) -> str:
    """Says why a match will be unrated. `names` are in seat order, and already safe to show."""
    name = all_of([names[seat] for seat in reason.seats]) if reason.seats else ""
    when = moment(reason.until, "f") if reason.until else ""
    return _(_UNRATED_REASONS[reason.flaw], name=name, when=when)


def corrected(award: Award) -> str:
    change = _losses if award.gained < 0 else _gains
    return _("That makes {xp} XP.", xp=award.total) + change(award)


def _losses(award: Award) -> str:
    level = " " + _("Back to level {level}.", level=award.level) if award.level else ""
    title = " " + _("Title lost: {title}", title=award.lost_title) if award.lost_title else ""
    return level + title


def _gains(award: Award) -> str:
    level = " " + _("Level {level}!", level=award.level) if award.level else ""
    title = " " + _("New title: {title}", title=award.title) if award.title else ""
    return level + title + (f" ⭐ {to_spend(award.points)}" if award.points else "")


def to_spend(points: int) -> str:
    return ngettext(
        "{n} point to spend, with `/sheet build`.",
        "{n} points to spend, with `/sheet build`.",
        points,
    )


def misstated(stated: int, spent: int) -> str:
    return ngettext(
        "The sheet states {n} point, but it adds up to {spent}.",
        "The sheet states {n} points, but it adds up to {spent}.",
        stated,
        spent=spent,
    )


def progress(progress: Progress) -> str:
    level = progress.level and _("Level {level}", level=progress.level)
    return " · ".join(filter(None, (progress.title, level or None, _("{xp} XP", xp=progress.xp))))


def record(record: WinLossRecord) -> str:
    return score(record.wins, record.draws, record.losses)


def score(wins: int, draws: int, losses: int) -> str:
    return ", ".join(
        (
            ngettext("{n} win", "{n} wins", wins),
            ngettext("{n} draw", "{n} draws", draws),
            ngettext("{n} loss", "{n} losses", losses),
        )
    )
