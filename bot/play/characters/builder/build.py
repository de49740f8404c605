"""A draft together with all that is needed to price it, judge it and offer its next steps."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from bot.model.characters import Character, SavedSheet
from bot.model.sheet_drafts import SheetDraft, SheetValues
from bot.play.characters import budgets
from bot.play.characters.budgets import Budget
from bot.play.characters.in_campaigns.member_sheets import MemberSheet
from rules.building import BuildingRules
from rules.errors import Refusal
from rules.house import HouseRules
from rules.registry import SYSTEMS
from rules.sheet import Pools, Sheet, Trait
from rules.system import System


class DraftNotice(Enum):
    """Something that the panel should say about how the draft came to be as it is."""

    RESUMED = auto()
    EDITED = auto()
    STALE = auto()


@dataclass(frozen=True)
class Build:
    draft: SheetDraft
    character: Character | None
    house: HouseRules
    xp: int
    is_tier_fixed: bool
    notice: DraftNotice | None = None
    # A draft of a campaign's sheet has this in place of a character.
    in_campaign: MemberSheet | None = None

    @property
    def system(self) -> System:
        return SYSTEMS[self.draft.system]

    @property
    def rules(self) -> BuildingRules:
        return self.system.building

    @property
    def is_correction(self) -> bool:
        """Tells whether a game master is changing a player's sheet, which no budget binds."""
        return (
            self.in_campaign is not None and self.draft.user_id != self.in_campaign.member.user_id
        )

    @property
    def needs_approval(self) -> bool:
        campaign = self.in_campaign.campaign if self.in_campaign else None
        if not (campaign and campaign.approves_advances):
            return False
        return self.draft.user_id not in campaign.game_masters

    @property
    def saved(self) -> SavedSheet | None:
        if self.in_campaign:
            return self.in_campaign.sheet
        return self.character.sheet_for(self.draft.system) if self.character else None

    @property
    def sheet(self) -> Sheet:
        return self._with(self.draft.chosen).named("")

    @property
    def before(self) -> Sheet:
        return self._with(self.draft.original).named("")

    @property
    def budget(self) -> Budget:
        return self.budget_of(self.draft.chosen)

    def budget_of(self, values: SheetValues) -> Budget:
        if self.in_campaign:
            return self.in_campaign.budget_of(self._with(values))
        return budgets.under(self.house, self.xp, self._with(values))

    @property
    def tiers(self) -> Sequence[int]:
        """Returns the tiers to choose between. A limit or a fixed tier leaves no choice."""
        return () if self.budget.limited or self.is_tier_fixed else self.system.experience.tiers

    @property
    def archetypes(self) -> Sequence[Sheet]:
        """Returns the archetypes to start from, for as long as one would replace no other work."""
        chosen, blank = self.draft.chosen, self.draft.original
        starts = [(self.system.complete(each.stats), each.traits) for each in self.system.stock]
        starts.append((dict(blank.stats), blank.traits))
        if self.saved or (chosen.stats, chosen.traits) not in starts:
            return ()
        return self.rules.archetypes(self.house, self.budget.total)

    @property
    def stat_steps(self) -> list[tuple[str, int]]:
        """Lists each stat with the level above its own, and then each with the level below."""
        now = self.draft.chosen.stats
        return [
            (stat.key, now[stat.key] + by)
            for by in (1, -1)
            for stat in self.system.stats
            if stat.low <= now[stat.key] + by <= stat.high
        ]

    @property
    def shown(self) -> dict[int, Trait]:
        """Returns the traits that the menus list, by their places on the sheet."""
        return {at: t for at, t in enumerate(self.draft.chosen.traits) if self.rules.shows(t)}

    def offers(self, section: str) -> Sequence[Trait]:
        return self.rules.offers(section, self.sheet, self.house, self.budget.base)

    @property
    def saves_when_spent(self) -> bool:
        """Tells whether the sheet has points waiting, so that spending the last one saves it."""
        original, chosen = self.draft.original, self.draft.chosen
        is_waiting = self.budget_of(original).left > 0 and self.budget.left > 0
        is_same_tier = chosen.base_points == original.base_points
        return bool(self.saved) and is_waiting and is_same_tier and not self.is_correction

    @property
    def faults(self) -> list[Refusal]:
        """Lists whatever keeps the draft from being saved."""
        sheet, budget, original = self.sheet, self.budget, self.draft.original
        was = self.budget_of(original)
        # What a sheet had at a higher tier is no excuse at a lower one.
        excused = original.traits if budget.base >= was.base else ()
        found = list(self.rules.faults(sheet.traits, excused, self.house, budget.base))
        found += self.system.faults(sheet.traits, sheet.pools, self.house)
        # Where no limit binds it, a sheet that was already over its points may stay as far over.
        # The points of a higher tier pay for that first.
        least = 0 if budget.limited else min(0, was.left + max(0, budget.base - was.base))
        if budget.left < least and not self.is_correction:
            found.insert(0, Refusal("build-over", by=least - budget.left))
        return found

    def as_stale(self) -> "Build":
        return replace(self, notice=self.notice or DraftNotice.STALE)

    def _with(self, values: SheetValues) -> SavedSheet:
        saved = self.saved or SavedSheet(system=self.draft.system)
        return replace(saved, **vars(values), pools=self._moved(saved.pools, values))

    def _moved(self, by_hand: Pools, values: SheetValues) -> Pools:
        """Moves each pool that was set by hand as far as the draft moves its natural value."""
        if not by_hand:
            return by_hand
        before, after = (
            self.system.following(each.stats, each.traits, self.house)
            for each in (self.draft.original, values)
        )
        moved = dict(by_hand)
        for pool in self.system.hand_set:
            if pool.key in moved:
                most = moved[pool.key] + after.get(pool.key, 0) - before.get(pool.key, 0)
                moved[pool.key] = min(pool.high, max(pool.low, most))
        return moved
