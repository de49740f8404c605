"""Checks that no campaign has made or lost a coin or an item, by going through its transfers."""

from collections import Counter, defaultdict

from sqlalchemy import select

from bot.model.items import Reason
from bot.storage.campaigns import item_tables

# For each reason, whether things come from a holder, and whether they go to one.
_ENDS = {
    Reason.HANDED: (True, True),
    **dict.fromkeys((Reason.GIVEN, Reason.BROUGHT, Reason.LOOTED, Reason.RESTORED), (False, True)),
    **dict.fromkeys(
        (Reason.TAKEN, Reason.SPENT, Reason.USED, Reason.USED_IN_FIGHT, Reason.LOOT_RETURNED),
        (True, False),
    ),
}
_UNDOING = (Reason.UNDONE, Reason.USE_UNDONE)


def faults(conn, campaign_id):
    def rows(table):
        query = select(table).filter_by(campaign_id=campaign_id).order_by(*table.primary_key)
        return conn.execute(query).all()

    transfers = rows(item_tables.transfers)
    held = {(each.holder, each.item_id): each.amount for each in rows(item_tables.holdings)}
    yield from _holdings(transfers, held)
    yield from _reasons(transfers)
    yield from _fights(transfers, rows(item_tables.fight_items))


def _holdings(transfers, held):
    due = Counter()
    for transfer in transfers:
        for (holder, item_id), change in _changes(transfer.movements).items():
            due[holder, item_id] += change
            if due[holder, item_id] < 0:
                yield f"items: transfer {transfer.id} takes more than holder {holder} had"
    for holder, item_id in sorted({*due, *held}):
        has, is_due = held.get((holder, item_id), 0), due[holder, item_id]
        if has != is_due:
            yield f"items: holder {holder} has {has} of item {item_id}, and is due {is_due}"


def _reasons(transfers):
    """Things enter or leave the party only for a reason that says so, and an undo is exact."""
    undoings = {each.token: each for each in transfers if each.reason in _UNDOING}
    for transfer in transfers:
        ends = {(each.source is not None, each.target is not None) for each in transfer.movements}
        if transfer.reason not in _UNDOING and ends - {_ENDS.get(transfer.reason)}:
            yield f"items: transfer {transfer.id} moves things as '{transfer.reason}' cannot"
        undoing = undoings.pop(f"undo:{transfer.id}", None)
        is_left = undoing and _changes([*transfer.movements, *undoing.movements])
        if transfer.undone != bool(undoing) or is_left:
            yield f"items: transfer {transfer.id} is not undone exactly as it says"
    yield from (f"items: transfer {each.id} undoes nothing" for each in undoings.values())


def _fights(transfers, fights):
    """A fight's own account decides what an undo gives back, so it must agree with the history."""
    moved = defaultdict(list)
    for transfer in transfers:
        moved[transfer.match_id] += transfer.movements
    for fight in fights:
        if _changes(moved[fight.match_id]) != _changes([*fight.paid, *fight.used]):
            yield f"items: match {fight.match_id} has not paid and used what it says"


def _changes(movements):
    changes = Counter()
    for each in movements:
        changes[each.source, each.item_id] -= each.amount
        changes[each.target, each.item_id] += each.amount
    return {key: change for key, change in changes.items() if change and key[0] is not None}
