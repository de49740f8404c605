"""Checks that each character stands with the staff as a decision in the audit says."""

from collections import Counter

from bot.model.applications import Decision, ReviewStatus

_STANDINGS = {
    Decision.APPROVE: ReviewStatus.APPROVED,
    Decision.BRING_BACK: ReviewStatus.APPROVED,
    Decision.ASK_CHANGES: ReviewStatus.CHANGES_ASKED,
    Decision.REFUSE: ReviewStatus.REFUSED,
    Decision.RETIRE: ReviewStatus.RETIRED,
}


def faults(characters, rulings):
    """A ruling names a player and a name that may since have changed, so each can serve once."""
    decisions = Counter(
        (each.user_id, _STANDINGS[each.what], each.reason)
        for each in rulings
        if each.what in _STANDINGS
    )
    kept = sum(each.amount for each in rulings if each.what == "characters-kept")
    for character in characters:
        standing, reason = character.standing, character.review.reason
        if standing in (ReviewStatus.UNREVIEWED, ReviewStatus.WAITING):
            if reason:
                yield f"applications: character {character.id} is {standing}, but has a reason"
        elif decisions[character.user_id, standing, reason]:
            decisions[character.user_id, standing, reason] -= 1
        elif standing == ReviewStatus.APPROVED and kept:
            kept -= 1
        else:
            yield f"applications: character {character.id} is {standing} by no ruling"
