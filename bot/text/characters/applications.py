"""The words for where a character stands with the staff, and for the letters that say so."""

from bot.model.applications import Decision, ReviewStatus
from bot.model.characters import Character
from bot.text.language import N_, _
from bot.text.markup import bold, escape

_STANDINGS: dict[str, tuple[str, str]] = {
    ReviewStatus.UNREVIEWED: ("📝", N_("Not sent to the staff yet.")),
    ReviewStatus.WAITING: ("⏳", N_("Waiting for the staff's review.")),
    ReviewStatus.APPROVED: ("✅", N_("Approved by the staff.")),
    ReviewStatus.CHANGES_ASKED: ("✏️", N_("The staff have asked for changes.")),
    ReviewStatus.REFUSED: ("❌", N_("Refused by the staff.")),
    ReviewStatus.RETIRED: ("💤", N_("Retired by the staff.")),
}
LETTERS: dict[str, str] = {
    Decision.APPROVE: N_("The staff have approved {name}, who can now post."),
    Decision.ASK_CHANGES: N_(
        "The staff ask for changes to {name}. Make them, and send the character again with "
        "`/sheet apply` in that server."
    ),
    Decision.REFUSE: N_("The staff have refused your application for {name}."),
    Decision.RETIRE: N_("The staff have retired {name}, who can no longer post."),
    Decision.BRING_BACK: N_("The staff have brought {name} back, who can post again."),
}


def standing(character: Character) -> str:
    emoji, words = _STANDINGS[character.standing]
    return f"{emoji} {_(words)}"


def standing_with_reason(character: Character) -> str:
    return _with_reason(standing(character), character.review.reason)


def letter(decision: str, name: str, reason: str) -> str:
    return _with_reason(_(LETTERS[decision], name=bold(name)), reason)


def _with_reason(text: str, reason: str) -> str:
    return f"{text}\n{_('Reason: {reason}', reason=escape(reason))}" if reason else text


def birthday(kept: str) -> str:
    if kept.startswith("--"):
        return _("{month}/{day}", month=kept[2:4], day=kept[5:])
    return _("{month}/{day}/{year}", year=kept[:4], month=kept[5:7], day=kept[8:]) if kept else ""
