"""Puts a change to a campaign's items and money into words, for its channel and its story alike."""

from collections.abc import Sequence

from bot.model.items import Handover, ItemsMoved, Reason, ToldHolder
from bot.model.scenes import Scene
from bot.text.characters.belongings import listed
from bot.text.fights.narration import NarratedLine
from bot.text.language import N_, _

_GAINS = {
    Reason.BROUGHT.value: N_("{name} sets out with {things}."),
    Reason.LOOTED.value: N_("{name} gets the loot: {things}."),
    Reason.RESTORED.value: N_("{name} has {things} again."),
    Reason.USE_UNDONE.value: N_("{name} has {things} again, and what it did is undone."),
}
_LOSSES = {
    Reason.SPENT.value: N_("{name} parts with {things}."),
    Reason.HANDED.value: N_("{name} parts with {things}."),
    Reason.USED.value: N_("{name} uses up {things}."),
    Reason.USED_IN_FIGHT.value: N_("{name} uses up {things}."),
    Reason.LOOT_RETURNED.value: N_("{name} gives back the loot: {things}."),
}
_ICONS = {
    Reason.LOOTED.value: "💰",
    Reason.UNDONE.value: "↩️",
    Reason.USE_UNDONE.value: "↩️",
    Reason.LOOT_RETURNED.value: "↩️",
}


def in_story(happening: ItemsMoved, scene: Scene) -> list[NarratedLine]:
    return lines(happening, scene.names)


def lines(told: ItemsMoved, roles: Sequence[str] = ()) -> list[NarratedLine]:
    """`roles` has the names of the roles that the happening refers to by number."""
    sentences = [_sentence(told.reason, each, roles) for each in told.handovers]
    if told.reason == Reason.UNDONE:
        sentences = [_("A change is undone. {change}", change=each) for each in sentences]
    if told.reason == Reason.WITHHELD:
        withheld = _(
            "Only a player's first character brings what their sheet lists. A game master can "
            "give the newcomer theirs: {things}."
        )
        sentences.append(withheld.format(things=listed(told.missed)))
    return [NarratedLine(each, _ICONS.get(told.reason, "🎒")) for each in sentences]


def _sentence(reason: str, handover: Handover, roles: Sequence[str]) -> str:
    def name(told_holder: ToldHolder | None) -> str:
        if told_holder and told_holder.role is not None:
            return roles[told_holder.role]
        return (told_holder and told_holder.name) or _("The party")

    source, target, things = handover.source, handover.target, listed(handover.things)
    if source is None:
        words = _GAINS.get(reason, N_("{name} gets {things}."))
        return _(words, name=name(target), things=things)
    if target is None:
        words = _LOSSES.get(reason, N_("{name} loses {things}."))
        return _(words, name=name(source), things=things)
    if source == ToldHolder():
        return _("{name} takes {things} from the party's store.", name=name(target), things=things)
    if target == ToldHolder():
        return _("{name} puts {things} in the party's store.", name=name(source), things=things)
    return _(
        "{name} hands {things} to {target}.", name=name(source), things=things, target=name(target)
    )
