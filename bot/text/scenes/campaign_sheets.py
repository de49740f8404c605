"""The lines that tell what has become of a campaign's sheet, in a chapter and in its story."""

from bot.model.campaign_sheets import SheetDifference, SheetEvent, SheetReport, SheetReported
from bot.model.scenes import Scene
from bot.text.fights.narration import NarratedLine
from bot.text.language import N_, _
from bot.text.scenes.happenings import lines
from bot.text.systems import WORDINGS, trait_list
from rules.sheet import HP

_HEADLINES = {
    SheetEvent.ADVANCED: ("⭐", N_("{name} advances.")),
    SheetEvent.APPROVED: ("⭐", N_("{name} advances, with the game master's approval.")),
    SheetEvent.CORRECTED: ("✍️", N_("The game master corrects {name}'s sheet.")),
    SheetEvent.TAKEN_AFRESH: ("🔄", N_("{name}'s sheet is taken afresh from the server.")),
    SheetEvent.ASKED: ("⏳", N_("{name} would like to advance, and waits for the game master.")),
    SheetEvent.ASKED_AFRESH: (
        "⏳",
        N_("{name} would like to take the server's sheet afresh, and waits for the game master."),
    ),
    SheetEvent.REFUSED: ("✖️", N_("The game master refuses the change to {name}'s sheet.")),
    SheetEvent.WITHDRAWN: ("↩️", N_("The change to {name}'s sheet is withdrawn.")),
    SheetEvent.ALLOWED: ("✅", N_("The game master allows {name}'s sheet as it is.")),
    SheetEvent.OVER_LIMIT: ("⚠️", N_("{name}'s sheet is over this campaign's limit.")),
}


def reported(report: SheetReport, name: str) -> list[NarratedLine]:
    mark, headline = _HEADLINES[report.event]
    changed = difference(report.difference) if report.difference else []
    return [NarratedLine(_(headline, name=name), mark), *map(NarratedLine, changed)]


def difference(found: SheetDifference) -> list[str]:
    """Returns lines of plain text for the stats, the pools and the traits that change."""
    wording, old, new = WORDINGS[found.system], found.before, found.after
    stats = [
        f"{wording.stat(key)} {wording.level(old.stats, key)} → {wording.level(new.stats, key)}"
        for key in new.stats
        if old.stats[key] != new.stats[key]
    ]
    pools = []
    for pool in {**old.maxima, **new.maxima}:
        before, after = old.maxima.get(pool, 0), new.maxima.get(pool, 0)
        if before != after:
            named = _("HP {hp}", hp=before) if pool == HP else f"{wording.pool(pool)} {before}"
            pools.append(f"{named} → {after}")
    return [
        *filter(None, (" · ".join(stats), " · ".join(pools))),
        *(f"➕ {line}" for line in trait_list(found.system, found.gained)),
        *(f"➖ {line}" for line in trait_list(found.system, found.lost)),
    ]


@lines.register
def _reported(happening: SheetReported, scene: Scene) -> list[NarratedLine]:
    return reported(happening.report, scene.seats[happening.role].name)
