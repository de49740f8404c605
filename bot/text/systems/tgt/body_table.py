"""A server's table of body parts, as its house rules show it."""

from bot.text.language import _
from bot.text.markup import escape
from bot.text.systems.tgt.wording import WORDING
from rules.house import DEFAULT_BODY, HouseRules
from rules.tgt.body import is_optional


def body_table(house: HouseRules, changed_mark: str) -> str:
    groups: dict[str, list[str]] = {}
    for part in house.body:
        dice = f"d{part.attack} / d{part.defence} / d{part.severity}"
        name = escape(WORDING.choice(part.name)) + "†" * is_optional(part)
        groups.setdefault(dice, []).append(name)
    title, mark = _("TGT body parts"), changed_mark if house.body != DEFAULT_BODY else ""
    lines = [f"**{title}**{mark} · `body`", _("Attack / defence / severity")]
    lines += [f"**{dice}**: {', '.join(names)}" for dice, names in groups.items()]
    if any(map(is_optional, house.body)):
        lines.append("† " + _("Only on those whose sheet says so"))
    return "\n".join(lines)
