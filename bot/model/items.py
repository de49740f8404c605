"""A campaign's items and money: who holds what, each change to that, and a fight's loot."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from bot.model.owed_posts import Payload
from bot.model.scenes import Happening
from rules.belongings import Belongings
from rules.items import Tie
from rules.sheet import Trait

# A holder is a member's id, or this number for what the party shares.
PARTY = 0
# Loot may name this in place of a holder, to have its money divided among those who fought.
SHARED_OUT = -1


@dataclass(frozen=True)
class ItemAbility:
    """What an item does in the fights of one system."""

    system: str
    tie: Tie
    # This holds a whole copy of the ability, so a later change to the server's own leaves it alone.
    trait: Trait


@dataclass(kw_only=True)
class CampaignItem:
    """One kind of thing in a campaign, whoever holds it. Money is the one that has no name."""

    id: int = 0
    campaign_id: int
    name: str
    note: str = ""
    ability: ItemAbility | None = None

    @property
    def is_money(self) -> bool:
        return not self.name


@dataclass(frozen=True)
class Holding:
    holder: int
    item: CampaignItem
    amount: int


@dataclass(frozen=True)
class Movement:
    """An amount of one item that changes hands. None stands for the world outside the party."""

    item_id: int
    amount: int
    source: int | None
    target: int | None

    @property
    def reversed(self) -> "Movement":
        return Movement(self.item_id, self.amount, self.target, self.source)


class Reason(StrEnum):
    GIVEN = "given"
    TAKEN = "taken"
    HANDED = "handed"
    SPENT = "spent"
    BROUGHT = "brought"
    # A member whose sheet lists nothing has had their start too, and gets no other.
    BROUGHT_NOTHING = "brought-nothing"
    # A player's further characters bring nothing unless a game master gives it.
    WITHHELD = "withheld"
    USED = "used"
    USE_UNDONE = "use-undone"
    USED_IN_FIGHT = "used-in-fight"
    RESTORED = "restored"
    LOOTED = "looted"
    LOOT_RETURNED = "loot-returned"
    UNDONE = "undone"


@dataclass(kw_only=True)
class Transfer:
    """One change to a campaign's holdings. The holdings are always the sum of its transfers."""

    id: int = 0
    campaign_id: int
    reason: str
    movements: tuple[Movement, ...]
    # These were not made, since what they name was withheld from a player's further character.
    missed: tuple[Movement, ...] = ()
    # No two of a campaign's transfers have the same token, so a repeated request changes nothing.
    token: str | None = None
    # A player made the transfer as this member.
    member_id: int | None = None
    match_id: int | None = None
    undone: bool = False


@dataclass(frozen=True)
class Loot:
    # This maps each item's id to an amount.
    amounts: Mapping[int, int]
    holder: int = PARTY


@dataclass(kw_only=True)
class FightItems:
    """What one fight has done to the holdings so far, which is kept in step with its state."""

    match_id: int
    campaign_id: int
    # While this is set, what the fighters carry stays with them.
    live: bool = False
    loot: Loot | None = None
    # A game master has handed the loot out for the fight's present ending, whoever won.
    granted: bool = False
    paid: tuple[Movement, ...] = ()
    used: tuple[Movement, ...] = ()


@dataclass(frozen=True)
class ToldHolder:
    """A holder as a story knows them: by their role if they have one in it, or else by name.

    The party has neither.
    """

    role: int | None = None
    name: str = ""


@dataclass(frozen=True)
class Handover:
    source: ToldHolder | None
    target: ToldHolder | None
    things: Belongings


@dataclass(frozen=True)
class ItemsMoved(Happening, kind="items-moved"):
    """The telling of a transfer. Nothing is worked out from this."""

    reason: str
    handovers: tuple[Handover, ...]
    missed: Belongings = Belongings()  # noqa: RUF009


@dataclass(frozen=True)
class TransferLine(Payload, kind="transfer-line"):
    campaign_id: int
    transfer_id: int
