"""A character as the staff see them, with the buttons that decide on them."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle

from bot.model.applications import Decision, ReviewStatus
from bot.model.characters import Character, Secret
from bot.play import limits
from bot.play.arena.moderation import character_review
from bot.play.characters.profiles import Profile
from bot.text.characters import applications as words
from bot.text.language import N_, _, ngettext
from bot.text.markup import mention
from bot.ui import controls
from bot.ui.characters import sheets
from bot.ui.characters.application_ids import ApplicationControls
from bot.ui.control_ids import Controls
from bot.ui.controls import Item
from bot.ui.message import Message

_BUTTONS = {
    Decision.APPROVE: (N_("Approve"), ButtonStyle.success),
    Decision.ASK_CHANGES: (N_("Ask for changes"), ButtonStyle.secondary),
    Decision.REFUSE: (N_("Refuse"), ButtonStyle.danger),
    Decision.RETIRE: (N_("Retire"), ButtonStyle.danger),
    Decision.BRING_BACK: (N_("Bring back"), ButtonStyle.success),
}
_CHOICES: dict[str, Sequence[Decision]] = {
    ReviewStatus.UNREVIEWED: (Decision.APPROVE, Decision.ASK_CHANGES, Decision.RETIRE),
    ReviewStatus.WAITING: (Decision.APPROVE, Decision.ASK_CHANGES, Decision.REFUSE),
    ReviewStatus.APPROVED: (Decision.ASK_CHANGES, Decision.RETIRE),
    ReviewStatus.CHANGES_ASKED: (Decision.APPROVE, Decision.REFUSE, Decision.RETIRE),
    ReviewStatus.REFUSED: (Decision.APPROVE, Decision.ASK_CHANGES, Decision.RETIRE),
    ReviewStatus.RETIRED: (Decision.BRING_BACK,),
}


def post(profile: Profile) -> Message:
    """Builds the post for the review channel. Members may read that, so it gives no reason."""
    character = profile.character
    message = sheets.card(profile, _note(character, words.standing(character)))
    if character.standing == ReviewStatus.WAITING:
        message.view = controls.rows(_decisions(character))
    else:
        again = controls.button(_("Review again"), ApplicationControls.REVIEW.id(character.id))
        message.view = controls.rows([again])
    return message


def card(profile: Profile, waiting: int = 0) -> Message:
    """Builds a moderator's private card. `waiting` is the queue's length, if it is from there."""
    character = profile.character
    note = _note(character, words.standing_with_reason(character))
    if waiting:
        count = ngettext("{n} is waiting in the queue.", "{n} are waiting in the queue.", waiting)
        note = f"{count}\n{note}"
    message = sheets.card(profile, note)
    skip = controls.button(_("Skip"), Controls.QUEUE.id(character_review.place_of(character.id)))
    message.view = controls.rows([*_decisions(character), *([skip] if waiting else [])])
    return message


def _note(character: Character, standing: str) -> str:
    lines = [_("Played by {player}", player=mention(character.user_id)), standing]
    if Secret.PORTRAIT in character.secrets and (character.portrait_id or character.avatar_url):
        lines.append("🔒 " + _("Their portrait is private here, but their posts will show it."))
    return "\n".join(lines)


def _decisions(character: Character) -> list[Item]:
    seen = character_review.fingerprint(character)
    return [
        controls.button(
            _(_BUTTONS[each][0]),
            ApplicationControls.DECIDE.id(character.id, seen, each),
            _BUTTONS[each][1],
        )
        for each in _CHOICES[character.standing]
    ]


def reason_form(character_id: int, seen: int, decision: Decision) -> discord.ui.Modal:
    required = decision is not Decision.RETIRE
    box = controls.text_box("reason", limits.REASON, long=True, required=required)
    field = controls.field(_("Reason"), box, _("It is sent to the player."))
    custom_id = ApplicationControls.SAVE_REASON.id(character_id, seen, decision)
    return controls.form(_(_BUTTONS[decision][0]), custom_id, [field])
