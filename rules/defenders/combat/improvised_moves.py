"""3D&T's improvised move, in which a player openly spends any MP on a bonus that they name."""

import re

from rules.actions import Use
from rules.defenders.combat import attacks, costs, kit
from rules.defenders.combat.scoring import STYLES, Strike
from rules.defenders.settings import IMPROVISE
from rules.defenders.sheet import MP
from rules.effects import LARGEST_EFFECT, LONGEST_EFFECT, Bonus, Effect
from rules.errors import Refusal
from rules.pad import Pad
from rules.sheet import Pools
from rules.state import Match
from rules.system import Usable

KEY = "improvise"
GUARD = "guard"
STORY = "story"

# A bonus is written as `+2`, `F+2` or `(+2)` anywhere in the text, or else as a bare number at
# either end of it.
_SIGNED = re.compile(
    r"(?i)\(?(?:\b(?P<to>fa|fd|af|df|pdf|f|h|a) ?)?(?P<n>[+-] ?\d{1,9})(?P<die> ?d\d*\b)?\)?"
)
_BARE = re.compile(r"(?P<to>)(?P<die>)(?:^|(?<= )(?=\d+$))(?P<n>\d{1,9})(?![^\s,:;])")
_CHANGES = {"f": "power", "pdf": "power", "h": "skill", "a": "armor"}


def usable(match: Match, seat: int) -> list[Usable]:
    fighter = match.fighters[seat]
    if not IMPROVISE.value(match.house) or "raging" in kit.states(fighter):
        return []
    foes = sorted(match.foes_of(seat), key=lambda each: match.fighters[each].hp)
    styles = sorted(STYLES, key=lambda each: -fighter.stats[STYLES[each]])
    options = {
        "style": (*styles, GUARD, STORY),
        "amount": tuple(map(str, range(min(fighter.max_pools[MP], LARGEST_EFFECT) + 1))),
    }
    targets = (*foes, *(each for each in match.standing if each not in foes))
    return [Usable(KEY, {}, targets, options=options, typed=("bonus",), attacks=True)]


def read(typed: str, style: str) -> Bonus:
    """Reads a typed bonus, such as `+2 Golpe giratório`.

    The number may be left out only in the STORY style, which does nothing but spend MP.
    """
    text = typed.replace("−", "-").strip()
    found = list(_SIGNED.finditer(text)) or list(_BARE.finditer(text))
    label = " ".join((text.replace(found[0][0], " ", 1) if found else text).split()).strip(" ,:;")
    number = int(found[0]["n"].replace(" ", "")) if found else 0
    is_clear = (len(found) == 1 and not found[0]["die"]) or (style == STORY and bool(text))
    if not is_clear or abs(number) > LARGEST_EFFECT or len(label) > LONGEST_EFFECT:
        raise Refusal("bonus-unreadable", typed=typed, most=LARGEST_EFFECT, limit=LONGEST_EFFECT)
    whole, *parts = (
        ("defence", "skill", "armor") if style == GUARD else ("attack", "skill", "power")
    )
    to = _CHANGES.get((found[0]["to"] or "").lower()) if found else None
    return Bonus(label or KEY, to if to and to in parts else whole, number, when=(whole,))


def cost(match: Match, use: Use) -> Pools:
    shots = int(_style(match, use) == "ranged")
    return costs.price(match.fighters[use.seat], int(use.choices.get("amount", 0)), shots)


def use(pad: Pad, use: Use) -> None:
    (target,), style = use.targets, _style(pad.match, use)
    bonus = read(use.choices.get("bonus", ""), style)
    pad.tell("improvises", use.seat, part=bonus.source)
    is_foe = target in pad.match.foes_of(use.seat)
    if style in STYLES:
        if not is_foe:
            raise Refusal("not-a-foe")
        attacks.strike_at(pad, Strike(style, improvised=(bonus,)), [target])
    elif style == GUARD:
        if bonus.amount > 0 and is_foe:
            raise Refusal("guarding-a-foe")
        # The effect does not replace one of the same name, or a label could displace a spell.
        pad.update(target, effects=(*pad[target].effects, Effect(bonus.source, (bonus,), turns=0)))
        pad.tell("effect-on", target, part=bonus.source)


def _style(match: Match, use: Use) -> str:
    return use.choices.get("style") or usable(match, use.seat)[0].options["style"][0]
