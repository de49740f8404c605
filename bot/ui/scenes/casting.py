"""The menus and the form with which the party heals and casts spells between fights."""

from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.play.scenes.adventures.camp import Caster
from bot.text.language import _
from bot.text.systems import wording_of
from bot.ui import controls
from bot.ui.control_ids import Control, Controls
from bot.ui.fights import abilities
from bot.ui.message import Message
from rules.errors import Refusal
from rules.system import Usable
from rules.wounds import ELSEWHERE, ONLOOKERS

_Offer = tuple[Caster, Usable]


def _scene(scene_id: int, /) -> None: ...


class CastingIds:
    CAST = Control("scene-cast", _scene)


def ask_remedy(scene_id: int, casters: Sequence[Caster], page: int) -> Message:
    if not (offers := [pair for pair in _offers(casters) if pair[1].heals]):
        raise Refusal("no-healing")
    return _menu(_("What do you heal with?"), Controls.SCENE_HEAL.id(scene_id), offers, page)


def ask_spell(scene_id: int, casters: Sequence[Caster], page: int) -> Message:
    text = _(
        "What do you cast? Healing, and spells that help the party, work as in a fight. The game "
        "master rules on the rest. A sustained spell costs no more until a fight begins."
    )
    return _menu(text, CastingIds.CAST.id(scene_id), _offers(casters), page)


def _offers(casters: Sequence[Caster]) -> list[_Offer]:
    every = ((caster, each) for caster in casters for each in caster.abilities)
    return sorted(every, key=lambda pair: abilities.urgency(pair[1]))


def _menu(text: str, custom_id: str, offers: Sequence[_Offer], page: int) -> Message:
    options = abilities.paged(offers, _option, _label, page)
    menu = controls.menu(_("Use an ability"), custom_id, options)
    return Message(text, view=controls.rows([menu]))


def _label(offer: _Offer) -> str:
    caster, ability = offer
    return wording_of(caster.camp.mode).label(ability)


def _option(offer: _Offer) -> controls.Option:
    caster, ability = offer
    return controls.option(
        f"{_label(offer)} · {caster.member.name}",
        f"{caster.member.role.number}:{ability.key}",
        abilities.hint(caster.camp.game, ability),
    )


def form(caster: Caster, ability: Usable) -> discord.ui.Modal:
    camp = caster.camp
    seats = [replace(e, name=outside()) if e.number == ELSEWHERE else e for e in camp.seats]
    onlookers = [seat for seat, each in enumerate(camp.game.fighters) if each.side == ONLOOKERS]
    custom_id = Controls.SAVE_SCENE_HEAL.id(caster.scene.id, caster.member.role.number, ability.key)
    return abilities.form(replace(camp, seats=seats), ability, "", custom_id, without_hp=onlookers)


def outside() -> str:
    return _("Outside the party")
