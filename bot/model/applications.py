"""A server's profile fields, and where a character stands with its staff."""

from dataclasses import dataclass
from enum import StrEnum

MOST_FIELDS = 10
# A label of this length still fits above a form's box.
LONGEST_LABEL = 40
LONGEST_ANSWER = 300


@dataclass(frozen=True)
class ProfileField:
    label: str
    required: bool = False

    @property
    def written(self) -> str:
        """Returns the field as a manager types it, with a star if it is required."""
        return self.label + "*" * self.required


class ReviewStatus(StrEnum):
    UNREVIEWED = "unreviewed"
    WAITING = "waiting"
    APPROVED = "approved"
    CHANGES_ASKED = "changes-asked"
    REFUSED = "refused"
    RETIRED = "retired"


class Decision(StrEnum):
    """What staff decide about a character. Each value is also a kind of ruling and of letter."""

    APPROVE = "character-approved"
    ASK_CHANGES = "character-changes"
    REFUSE = "character-refused"
    RETIRE = "character-retired"
    BRING_BACK = "character-back"


@dataclass(frozen=True, kw_only=True)
class Review:
    # The staff gave this reason for their last decision.
    reason: str = ""
    # The character's latest application is shown by this message.
    channel_id: int | None = None
    message_id: int | None = None
