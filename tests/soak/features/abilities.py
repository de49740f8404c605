"""3D&T fighters who pay for advantages and spells."""

from rules.actions import Defend, Use
from rules.events import PoolChanged
from rules.legal_moves import AMOUNT
from rules.records.log import replay
from tests.soak.features.base import Feature
from tests.soak.features.lobbies import Teams
from tests.soak.tables import CASTER

# Copied from docs/reference/3dt.md, so that the bot's own sums play no part.
# A spell's is for each amount.
_PRICES = {"ataque-especial": 1, "ataque-magico": 1, "deflect": 2}
_NAMES = {key: f"abilities paid for: {key}" for key in _PRICES}


class Abilities(Feature):
    goals = tuple(_NAMES.values())

    def lay_tables(self, site, server):
        yield Teams(site(), CASTER, 2)

    def tally(self, books, shown):
        used = [_key(step.action) for story in books.stories for step in story.steps]
        return {name: used.count(key) for key, name in _NAMES.items()}

    def check(self, evidence):
        for story in evidence.books.stories:
            if story.stored_match.system.key == "3dt":
                players = (seat for seat in story.stored_match.seats if not seat.npc)
                yield from (each for seat in players for each in _paid_once(story, seat.number))


def _paid_once(story, seat):
    """By the stored events and the stored state, since a replay would use the bot's own rules."""
    left = has = replay(story.steps[:1])[0].fighters[seat].pools["mp"]
    where = f"seat {seat} of match {story.stored_match.id}"
    for step in story.steps[1:]:
        if getattr(step.action, "seat", None) == seat:
            left -= _price(step.action)
        for event in step.events:
            if isinstance(event, PoolChanged) and (event.seat, event.pool) == (seat, "mp"):
                has = event.left
        if has != left or left < 0:
            yield f"MP: {where} has {has} at step {step.number}, and its prices leave {left}"
            return
    if (has := story.stored_match.game.fighters[seat].pools["mp"]) != left:
        yield f"MP: {where} is stored with {has}, and its prices leave {left}"


def _price(action):
    amount = int(action.choices.get(AMOUNT, 1)) if isinstance(action, Use) else 1
    return _PRICES.get(_key(action), 0) * amount


def _key(action):
    if isinstance(action, Use):
        return action.ability
    return action.how if isinstance(action, Defend) else None
