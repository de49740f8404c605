"""Loads and saves a campaign's items, and changes who holds them."""

from collections.abc import Collection

from sqlalchemy import Connection, func, select
from sqlalchemy.exc import IntegrityError

from bot.model.items import CampaignItem, FightItems, Holding, Reason, Transfer
from bot.storage import rows
from bot.storage.campaigns.item_tables import fight_items, holdings, items, transfers
from rules.belongings import item_key
from rules.errors import Refusal

_HELD = select(holdings.c.holder, holdings.c.amount, items).join(items).order_by(items.c.id)


def get(conn: Connection, campaign_id: int, item_id: int) -> CampaignItem | None:
    return among(conn, campaign_id, [item_id]).get(item_id)


def among(conn: Connection, campaign_id: int, ids: Collection[int]) -> dict[int, CampaignItem]:
    query = select(items).filter_by(campaign_id=campaign_id).where(items.c.id.in_(list(ids)))
    query = query.order_by(items.c.id)
    return {each.id: each for each in rows.fetch(conn, CampaignItem, query)}


def named(conn: Connection, campaign_id: int, names: Collection[str]) -> dict[str, CampaignItem]:
    """Returns the items that have any of these names, by their keys."""
    wanted = items.c.name_key.in_([item_key(each) for each in names])
    query = select(items).filter_by(campaign_id=campaign_id).where(wanted)
    return {item_key(each.name): each for each in rows.fetch(conn, CampaignItem, query)}


def newest(
    conn: Connection, campaign_id: int, limit: int, skipped: int = 0, part: str = ""
) -> list[CampaignItem]:
    """Returns the newest items, apart from money, that have `part` in their names."""
    query = select(items).filter_by(campaign_id=campaign_id).where(items.c.name != "")
    query = query.where(items.c.name_key.contains(item_key(part), autoescape=True))
    query = query.order_by(items.c.id.desc()).offset(skipped).limit(limit)
    return rows.fetch(conn, CampaignItem, query)


def count(conn: Connection, campaign_id: int) -> int:
    return conn.scalar(select(func.count(items.c.id)).filter_by(campaign_id=campaign_id)) or 0


def save(conn: Connection, item: CampaignItem) -> None:
    row = rows.values(items, item, name_key=item_key(item.name))
    try:
        item.id = rows.put(conn, items, item.id, row)
    except IntegrityError as error:
        raise Refusal("item-name-taken", typed=item.name) from error


def held_by(conn: Connection, campaign_id: int, holders: Collection[int]) -> list[Holding]:
    query = _HELD.where(holdings.c.campaign_id == campaign_id, holdings.c.holder.in_(holders))
    result = conn.execute(query)
    item = rows.maker(CampaignItem, result.keys())
    return [Holding(row.holder, item(row), row.amount) for row in result.all()]


def holders(conn: Connection, campaign_id: int) -> set[int]:
    query = select(holdings.c.holder).filter_by(campaign_id=campaign_id).distinct()
    return set(conn.scalars(query))


def change_amount(conn: Connection, campaign_id: int, holder: int, item_id: int, by: int) -> None:
    """Adds to a holding or takes from it. Taking more than it has breaks the table's constraint."""
    key = {"campaign_id": campaign_id, "holder": holder, "item_id": item_id}
    if by < 0 and conn.execute(holdings.delete().filter_by(**key, amount=-by)).rowcount:
        return
    changed = holdings.update().filter_by(**key).values(amount=holdings.c.amount + by)
    if not conn.execute(changed).rowcount:
        conn.execute(holdings.insert().values(**key, amount=by))


def add_transfer(conn: Connection, transfer: Transfer) -> None:
    try:
        transfer.id = rows.add(conn, transfers, rows.values(transfers, transfer))
    except IntegrityError as error:
        raise Refusal("done-already") from error


def transfer(conn: Connection, campaign_id: int, transfer_id: int) -> Transfer | None:
    query = select(transfers).filter_by(campaign_id=campaign_id, id=transfer_id)
    return rows.first(conn, Transfer, query)


def has_token(conn: Connection, campaign_id: int, token: str) -> bool:
    query = select(transfers.c.id).filter_by(campaign_id=campaign_id, token=token)
    return conn.scalar(query) is not None


def latest_transfers(
    conn: Connection, campaign_id: int, limit: int, before: int | None = None
) -> list[Transfer]:
    query = select(transfers).filter_by(campaign_id=campaign_id)
    query = query.where(transfers.c.reason != Reason.BROUGHT_NOTHING)
    if before:
        query = query.where(transfers.c.id < before)
    return rows.fetch(conn, Transfer, query.order_by(transfers.c.id.desc()).limit(limit))


def mark_undone(conn: Connection, transfer_id: int) -> None:
    conn.execute(transfers.update().filter_by(id=transfer_id).values(undone=True))


def of_fight(conn: Connection, match_id: int) -> FightItems | None:
    return rows.first(conn, FightItems, select(fight_items).filter_by(match_id=match_id))


def live_fights(conn: Connection, campaign_id: int) -> list[int]:
    query = select(fight_items.c.match_id).filter_by(campaign_id=campaign_id, live=True)
    return list(conn.scalars(query))


def save_fight(conn: Connection, fight: FightItems) -> None:
    rows.replace(conn, fight_items, [fight], match_id=fight.match_id)
