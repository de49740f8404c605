"""Puts items and money into plain words."""

from bot.text.language import ngettext, number
from rules.belongings import Belongings, label


def coins(amount: int) -> str:
    return ngettext("{amount} coin", "{amount} coins", amount, amount=number(amount))


def listed(owned: Belongings) -> str:
    return ", ".join([*([coins(owned.money)] if owned.money else []), *map(label, owned.items)])
