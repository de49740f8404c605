"""The lines that tell of XP being awarded in a scene, and of its being put on the sheets."""

from bot.model.adventures import XpAwarded, XpGranted
from bot.model.scenes import Scene
from bot.text.characters import careers
from bot.text.fights.narration import NarratedLine
from bot.text.language import _, ngettext, signed
from bot.text.scenes.checks import named, quoted
from bot.text.scenes.happenings import lines


def awarded(count: int, amount: int, reason: str, names: str) -> list[NarratedLine]:
    facts = {"names": names, "xp": abs(amount)}
    if amount > 0:
        text = ngettext("{names} earns {xp} XP.", "{names} earn {xp} XP each.", count, **facts)
    else:
        text = ngettext("{names} loses {xp} XP.", "{names} lose {xp} XP each.", count, **facts)
    return [NarratedLine(text, "⭐"), *quoted(reason)]


def change(name: str, amount: int) -> str:
    return _("{name}: {amount} XP.", name=name, amount=signed(amount))


@lines.register
def _awarded(happening: XpAwarded, scene: Scene) -> list[NarratedLine]:
    roles = happening.roles
    return awarded(len(roles), happening.amount, happening.reason, named(scene, roles))


@lines.register
def _granted(happening: XpGranted, scene: Scene) -> list[NarratedLine]:
    return [
        NarratedLine(_("A moderator puts this scene's XP on the sheets."), "⚖️"),
        *(
            NarratedLine(
                f"{change(scene.seats[each.seat].name, each.gained)} {careers.corrected(each)}"
            )
            for each in happening.awards
        ),
    ]
