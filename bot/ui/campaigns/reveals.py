"""The game master's panel of a fight's hidden foes, and the post that reveals them."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle

from bot.model.match_view import MatchView
from bot.model.matches import Seat
from bot.text.fights.narration import hp
from bot.text.language import _
from bot.text.markup import escape
from bot.ui import controls
from bot.ui.challenges import cards
from bot.ui.fights.foe_ids import FoeIds
from bot.ui.fights.post_parts import link
from bot.ui.message import BLUE, Message


def panel(view: MatchView) -> Message:
    campaign_id, hidden = view.terms.campaign_id, view.hidden_foes
    others = [controls.button(_("All fights"), FoeIds.SECTION.id(campaign_id or 0))]
    if not hidden:
        said = _("Everyone can see the numbers of all the foes in {match}.", match=link(view))
        return Message(said, view=controls.rows(others))
    about = _(
        "Only game masters see these numbers. Revealing a foe posts them in {match}, and cannot "
        "be taken back.",
        match=link(view),
    )
    options = (controls.option(seat.name, str(seat.number)) for seat in hidden)
    one = controls.menu(_("Reveal one foe"), FoeIds.REVEAL.id(view.id), options)
    every = controls.button(
        _("Reveal all"), FoeIds.REVEAL.id(view.id, hidden[-1].number), ButtonStyle.danger
    )
    return Message(
        about,
        _sheets(_("Hidden foes"), view, hidden),
        controls.rows([one] if len(hidden) > 1 else [], [every, *others]),
    )


def revealed(view: MatchView, numbers: Sequence[int]) -> Message:
    said = _("The game master reveals these numbers from {match}.", match=link(view))
    if not view.hidden:
        said += " " + _("`/duel log` now gives its whole story and record.")
    return Message(f"👁️ {said}", _sheets(_("Revealed"), view, [view.seats[n] for n in numbers]))


def _sheets(title: str, view: MatchView, seats: Sequence[Seat]) -> discord.Embed:
    embed = discord.Embed(title=title, colour=BLUE)
    fighters = view.game.fighters
    entries = [
        (f"{escape(seat.name)} · {hp(fighters[seat.number])}", cards.sheet_entry(view, seat))
        for seat in seats
    ]
    cards.add_entries(embed, entries)
    return embed
