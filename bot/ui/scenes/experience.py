"""The post and form that award XP in a scene, and the moderator's messages for granting it."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle

from bot.model.adventures import XpAwarded
from bot.model.scenes import Role, Scene
from bot.play.scenes.adventures.xp_grants import Claim, Claims
from bot.text import refusals
from bot.text.language import _
from bot.text.markup import clip, escape
from bot.text.scenes import experience as worded
from bot.text.scenes.checks import named
from bot.text.systems import system_name
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.fights import post_parts
from bot.ui.message import GOLD, Message, fit
from bot.ui.scenes import fields
from rules.errors import Refusal

_LONGEST_NAMES = 1_400


def post(scene: Scene, award: XpAwarded, entry_id: int) -> Message:
    names = clip(named(scene, award.roles), _LONGEST_NAMES)
    told = worded.awarded(len(award.roles), award.amount, award.reason, names)
    note = "-# " + _("This XP is the scene's own, until a moderator grants it.")
    embed = discord.Embed(description="\n".join([*map(post_parts.line, told), note]), colour=GOLD)
    embed.set_footer(text=_("Scene {id} · entry {entry}", id=scene.id, entry=entry_id))
    return Message(embed=embed, view=controls.rows([grant_button(scene)]))


def grant_button(scene: Scene) -> controls.Item:
    return controls.button(_("Grant XP"), Controls.REVIEW_XP.id(scene.id), emoji="⚖️")


def form(scene: Scene, among: Sequence[Role]) -> discord.ui.Modal:
    asked = [amount_field(), fields.who(among), fields.reason()]
    return controls.form(_("Award XP"), Controls.SAVE_XP.id(scene.id), asked)


def amount_field() -> controls.Item:
    hint = _("For each of them. A negative amount takes XP back")
    return controls.field(_("XP"), controls.text_box("amount", 7), hint)


def review(claims: Claims) -> Message:
    message = _listing(_("This scene's XP that is not on the sheets yet:"), claims.each)
    message.view = controls.rows(_ways_to_grant(claims))
    return message


def outcome(claims: Claims) -> Message:
    waiting = [each for each in claims.each if isinstance(each.goes_to, Refusal)]
    if claims.each and not waiting:
        return Message(_("Granted. It is on their sheets, and in `/mod audit`."))
    if len(waiting) < len(claims.each):
        return _listing(_("Granted, except for these:"), waiting)
    return _listing(_("Nothing was granted:"), waiting)


def _listing(heading: str, claims: Sequence[Claim]) -> Message:
    if not claims:
        return Message(_("This scene has no XP left to grant."))
    largest_first = sorted(claims, key=lambda each: -abs(each.entry.happening.due))
    listed = fit([_claim(each) for each in largest_first])
    return Message(heading, discord.Embed(description=listed, colour=GOLD))


def _claim(claim: Claim) -> str:
    change = escape(worded.change(claim.role.name, claim.entry.happening.due))
    if isinstance(claim.goes_to, Refusal):
        return f"⏳ {change} {refusals.message(claim.goes_to, escape)}"
    return f"⭐ {change} ({system_name(claim.goes_to.system)})"


def _ways_to_grant(claims: Claims) -> list[controls.Item]:
    key = (claims.scene.id, claims.fingerprint)
    systems = {
        sheet.system
        for each in claims.each
        if isinstance(each.goes_to, Refusal) and each.goes_to.code == "which-sheet"
        for sheet in each.character.sheets
    }
    labels: dict[str | None, str] = {
        each: _("Grant, choosing {system}", system=system_name(each)) for each in sorted(systems)
    }
    if not labels and any(not isinstance(each.goes_to, Refusal) for each in claims.each):
        labels[None] = _("Grant")
    return [
        controls.button(label, Controls.GRANT_XP.id(*key, system), ButtonStyle.primary)
        for system, label in labels.items()
    ]
