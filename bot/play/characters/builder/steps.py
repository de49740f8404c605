"""Takes one step of a build, which is one choice in one menu."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.model.sheet_drafts import SheetValues
from bot.play.characters.builder import drafts, saving
from bot.play.characters.builder.build import Build
from bot.play.context import Caller, Context
from rules import current_house
from rules.sheet import Trait


class Change(StrEnum):
    TIER = "tier"
    ARCHETYPE = "archetype"
    RAISE_OR_LOWER = "stat"
    ADD = "add"
    ANSWER = "answer"
    REMOVE = "remove"


@dataclass(frozen=True)
class BuildStep:
    change: str
    values: Sequence[str]
    # The key is that of the section to add from, or of the question to answer.
    key: str = ""
    # The trait to answer for or to remove is at this place on the sheet. For a trait to add, this
    # is the page of the list that offered it.
    place: int = 0

    @property
    def value(self) -> str:
        return next(iter(self.values), "")


def stat_value(stat: str, level: int) -> str:
    """Returns the value that a menu sends to set a stat."""
    return f"{stat}={level}"


def take(
    ctx: Context, caller: Caller, draft_id: int, revision: int, step: BuildStep
) -> Build | saving.Saved:
    """Changes a draft. It returns the saved sheet's card if that spent its last waiting point."""
    build = drafts.get(ctx, caller, draft_id)
    if build.draft.revision != revision or step.change not in _CHANGES:
        return build.as_stale()
    with current_house.use(build.house):
        changed = _CHANGES[step.change](build, step)
    if changed is None:
        return build.as_stale()
    may_finish = build.saves_when_spent and _is_whole_purchase(build, step, changed)
    build.draft.chosen = changed
    if may_finish and build.budget.left == 0 and not build.faults:
        return saving.write(ctx, caller, build)
    drafts.store(ctx, build.draft)
    return build


def _is_whole_purchase(build: Build, step: BuildStep, changed: SheetValues) -> bool:
    """Tells whether the step buys something, and leaves no question to be answered about it."""
    if step.change == Change.ADD:
        return not build.rules.questions(changed.traits[-1], build.house)
    return step.change == Change.RAISE_OR_LOWER


# Each function below returns the draft's values after a step, or None if that is not on offer.


def _with_tier(build: Build, step: BuildStep) -> SheetValues | None:
    if step.value not in map(str, build.tiers):
        return None
    return replace(build.draft.chosen, base_points=int(step.value))


def _with_archetype(build: Build, step: BuildStep) -> SheetValues | None:
    for stock in build.archetypes:
        if step.value == stock.name:
            stats = build.system.complete(stock.stats)
            return replace(build.draft.chosen, stats=stats, traits=stock.traits)
    return None


def _with_stat(build: Build, step: BuildStep) -> SheetValues | None:
    now = build.draft.chosen
    for stat, level in build.stat_steps:
        if step.value == stat_value(stat, level):
            return replace(now, stats={**now.stats, stat: level})
    return None


def _with_trait(build: Build, step: BuildStep) -> SheetValues | None:
    now = build.draft.chosen
    for offer in build.offers(step.key):
        if step.value == offer.key:
            return replace(now, traits=build.rules.added(now.traits, offer, build.house))
    return None


def _with_answer(build: Build, step: BuildStep) -> SheetValues | None:
    trait = build.shown.get(step.place)
    asked = build.rules.questions(trait, build.house) if trait else ()
    if not (trait and any(each.key == step.key and each.accepts(step.values) for each in asked)):
        return None
    answered = build.rules.answered(trait, step.key, step.values, build.house)
    return _spliced(build.draft.chosen, step.place, answered)


def _without_trait(build: Build, step: BuildStep) -> SheetValues | None:
    return _spliced(build.draft.chosen, step.place) if step.place in build.shown else None


def _spliced(now: SheetValues, place: int, *new: Trait) -> SheetValues:
    return replace(now, traits=(*now.traits[:place], *new, *now.traits[place + 1 :]))


_CHANGES: dict[str, Callable[[Build, BuildStep], SheetValues | None]] = {
    Change.TIER: _with_tier,
    Change.ARCHETYPE: _with_archetype,
    Change.RAISE_OR_LOWER: _with_stat,
    Change.ADD: _with_trait,
    Change.ANSWER: _with_answer,
    Change.REMOVE: _without_trait,
}
