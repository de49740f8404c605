"""The screen's section that switches the hiding of foes, and leads to each fight's reveal."""

from bot.model.matches import StoredMatch
from bot.play.campaigns.hidden_foes import FightsPage
from bot.text.language import _, ngettext
from bot.text.markup import clip, escape
from bot.ui import controls
from bot.ui.campaigns import card
from bot.ui.fights.foe_ids import FoeIds
from bot.ui.fights.post_parts import link, matchup
from bot.ui.message import Message, fit


def section(page: FightsPage) -> Message:
    campaign, key = page.campaign, page.campaign.id
    if campaign.hides_foes:
        about = _(
            "**Foes' numbers are hidden.** Players see the dice and how hurt a foe looks, until "
            "you reveal more."
        )
        label = _("Show numbers in new fights")
    else:
        about = _("**Foes' numbers are shown** to everyone in new fights.")
        label = _("Hide numbers in new fights")
    lines = [
        f"{'🔒' if each.hidden_foes else '👁️'} {link(each)}\n"
        f"-# {escape(clip(chapter, 40))} · {_state(each)}"
        for each, chapter in page.fights
    ]
    options = [
        controls.option(matchup(each.cast), str(each.id), f"{clip(chapter, 40)} · {_state(each)}")
        for each, chapter in page.fights
        if each.hidden_foes
    ]
    turns = [(_("Previous"), page.number - 1)] if page.number else []
    turns += [(_("Next"), page.number + 1)] if page.has_more else []
    switch = controls.button(label, FoeIds.SWITCH.id(key, not campaign.hides_foes))
    view = controls.rows(
        [controls.menu(_("Choose a fight to reveal"), FoeIds.SHOW.id(), options)]
        if options
        else [],
        [controls.button(name, FoeIds.SECTION.id(key, number)) for name, number in turns],
        [*[switch] * (not campaign.closed), card.back_button(key)],
    )
    return Message(embed=card.heading(campaign, fit([about, "", *lines]).rstrip()), view=view)


def _state(stored_match: StoredMatch) -> str:
    count = len(stored_match.hidden_foes)
    hidden = ngettext("{n} foe hidden", "{n} foes hidden", count) if count else _("nothing hidden")
    return f"{_('Match {id}', id=stored_match.id)} · {hidden}"
