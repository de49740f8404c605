"""Interprets the details of a sheet's traits, such as the types of damage that they list."""

import re
from dataclasses import replace

from rules.defenders import catalogue
from rules.defenders.abilities import Ability, Modifier
from rules.defenders.catalogue import BUILT_IN, Catalogue
from rules.defenders.combat.bonus_terms import AND, ANY, NOT
from rules.names import fold
from rules.sheet import Trait, Traits

# What a sheet says besides its traits is kept as traits too, with the words in `details`.
TYPES = {"melee": "tipo-de-forca", "ranged": "tipo-de-poder-de-fogo"}
SCALE = "escala"
# The trait with this key holds the sheet's stated total of points as its `level`.
POINTS = "pontos"
RESERVED = (*TYPES.values(), SCALE, POINTS)

SCALES = ("ningen", "sugoi", "kiodai", "kami")
DAMAGE_TYPES = {
    "corte": ("cortante", "laceracao", "slashing", "cutting"),
    "perfuracao": ("perfurante", "perf", "piercing"),
    "esmagamento": ("contusao", "esmag", "esm", "impacto", "crushing", "bludgeoning"),
    "fogo": ("calor", "fire", "heat"),
    "frio": ("gelo", "cold", "ice"),
    "eletrico": ("eletricidade", "relampago", "electric", "electricity", "lightning"),
    "quimico": ("acido", "veneno", "chemical", "acid"),
    "sonico": ("som", "vento", "sonic", "sound"),
}
ELEMENTS = {"fogo": (), "agua": ("water",), "ar": ("air",), "terra": ("earth",), "espirito": ()}

_LISTABLE = {
    **ELEMENTS,
    **DAMAGE_TYPES,
    "melee": ("f", "forca", "strength"),
    "ranged": ("pdf", "firepower"),
    "magic": ("magia", "magico"),
}
_LISTED = {catalogue.stem(word): key for key, words in _LISTABLE.items() for word in (key, *words)}
_ITEMS = re.compile(r'[,;()\[\]:/|+"“”]|\.(?: |$)|\s(?:e|and|&|-)\s')
# The writer's own account of a trait stands in quotation marks, and changes nothing that it does.
_EXPLANATION = re.compile(r"(?:, )?“[^“” ]*+ [^“”]*+”$")
_EXCEPT = re.compile(r"\b(?:exceto|menos|salvo|nao|except|but|non|not)\b")
# In an account of what a trait does, a bare "não" may deny anything.
_EXCEPTION = re.compile(
    r"(?:(?:^|[,;(] ?)menos|\ba menos que|\bexceto|\bsalvo|\bexcept|\bunless|\bbut not"
    r"|\bnao (?:se )?(?:funciona|regenera|recupera|cura|vale|aplica)\w*+)\b([^.;]*+)"
)
_PROTECTING = ("armor", "defence", "damage", "dodge", "regeneration")
# This matches a word for "everything", unless a type narrows it as in `todo dano de fogo`.
_EVERYTHING = re.compile(
    r"\b(?:tudo|todos?|qualquer|everything|all|any)\b"
    r"(?! (?:o |os )?(?:tipos? |danos? )*(?:de|por) (?!dano))"
)
_MAGICAL = re.compile(r"\b([a-z]+ magic[oa]s?|magical [a-z]+)\b")
_PLAYED_SENSES = ("audicao-agucada", "radar", "ver-o-invisivel")
_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")

SENSES = "sentidos-especiais"
ALL_SENSES = (*_PLAYED_SENSES, "faro-agucado", "infravisao", "visao-agucada", "visao-de-raio-x")
LEVEL = (
    r"(?:(?:n[ií]vel|level|nv\.?|[x×]) ?)?"
    rf"(?:[1-9]\d{{0,2}}(?: ?[x×])?|(?-i:{'|'.join(sorted(_ROMAN, key=len, reverse=True))}))"
)


def split_explanation(details: str) -> tuple[str, str]:
    """Parts the details that say what a trait does from the explanation that may end them."""
    found = _EXPLANATION.search(details)
    return (details[: found.start()], found[0].lstrip(", ")) if found else (details, "")


def particulars(trait: Trait) -> str:
    return split_explanation(trait.details)[0]


def listed(details: str, *, repeats: bool = False) -> tuple[str, ...]:
    """Returns the damage types, styles and elements that a trait's details name, in their order."""
    text = re.sub(r"poder de fogo|fire power", "pdf", fold(split_explanation(details)[0]))
    words = re.findall(r"[a-z]+", text)
    named = [_LISTED[word] for word in map(catalogue.stem, words) if word in _LISTED]
    return tuple(named if repeats else dict.fromkeys(named))


def covered(details: str) -> tuple[str, ...]:
    """Reads details such as `tudo, exceto fogo mágico` into the form of `Bonus.against`."""
    text, found = (
        re.sub(r"poder de fogo|fire power", "pdf", fold(split_explanation(details)[0])),
        [],
    )
    for mark, part in zip(("", NOT), _EXCEPT.split(text, 1), strict=False):
        found += [mark + ANY] * bool(_EVERYTHING.search(part) and not mark)
        for piece in _MAGICAL.split(part):
            named, is_pair = listed(piece), bool(_MAGICAL.fullmatch(piece))
            found += [mark + each for each in ([AND.join(named)] if is_pair else named)]
    only_exceptions = found and all(each.startswith(NOT) for each in found)
    return tuple(dict.fromkeys([ANY, *found] if only_exceptions else found))


def lacks_type(trait: Trait, known: Catalogue) -> bool:
    """Tells whether the trait works only against the types that it lists, and lists none."""
    ability = known.abilities.get(trait.key or "")
    needs_one = ability and ability.bonuses and all(each.listed for each in ability.bonuses)
    return bool(needs_one) and not covered(trait.details)


def exceptions(trait: Trait, known: Catalogue) -> tuple[str, ...]:
    """Returns the attacks that a protection is no help against: `Regeneração (exceto fogo)`."""
    ability = known.abilities.get(trait.key or "")
    return _excepted(trait) if ability and protects(ability) else ()


def protects(ability: Ability) -> bool:
    """Tells whether the ability is a protection that can have exceptions.

    A defence against listed types does not count, since `covered` reads its exceptions.
    """
    guards = any(each.does == "defend" for each in ability.actions)
    helps = any(map(is_protection, ability.bonuses))
    return (guards or helps) and not any(each.listed for each in ability.bonuses)


def is_protection(bonus: Modifier) -> bool:
    return bonus.to in _PROTECTING and bonus.add >= 0 and not bonus.foe


def ignores_exception(trait: Trait, known: Catalogue) -> bool:
    """Tells whether the trait has an exception that no fight can judge, such as silver."""
    ability = known.abilities.get(trait.key or "")
    if not (ability and ability.played) or any(each.listed for each in ability.bonuses):
        return False
    return bool(_EXCEPTION.search(fold(trait.details))) and not exceptions(trait, known)


def _excepted(trait: Trait) -> tuple[str, ...]:
    clauses = _EXCEPTION.findall(fold(trait.details).replace("”", ""))
    named = (each for clause in clauses for each in covered(clause))
    kinds = (*DAMAGE_TYPES, *TYPES, "magic")
    return tuple(dict.fromkeys(each for each in named if set(each.split(AND)) <= set(kinds)))


def level_of(typed: str) -> int:
    """Returns the level in a text that `LEVEL` has matched."""
    if digits := re.search(r"\d+", typed):
        return max(1, int(digits[0]))
    return _ROMAN.index(re.findall("[IVX]+", typed)[-1]) + 1


def scale_of(held: Traits) -> str:
    return next((each.details for each in held if each.key == SCALE), SCALES[0])


def stated_points(held: Traits) -> int | None:
    return next((each.level for each in held if each.key == POINTS), None)


def options(trait: Trait, known: Catalogue) -> list[str]:
    """Returns the keys of the options that the trait's details name and its style can take."""
    style = style_of(trait.details)
    return [
        key
        for key in named_options(trait, known)
        if not style or all(a.style in (None, style) for a in known.abilities[key].actions)
    ]


def named_options(trait: Trait, known: Catalogue) -> list[str]:
    """Returns the keys of the options that the trait's details name.

    Only a piece with nothing else in it counts, so that `Golpe Lento` is just a name.
    """
    own = {key: each for key, each in known.abilities.items() if each.of and each.of == trait.key}
    found = []
    for piece in (
        _ITEMS.split(re.sub(r"(?i)poder de fogo|[+-] ?\d+", " ", particulars(trait))) if own else ()
    ):
        rest, here = f" {catalogue.stem(piece)} ", []
        for key, each in own.items():
            for name in (f" {catalogue.stem(name)} " for name in (each.name, *each.aliases)):
                here += [key] * (name in rest)
                rest = rest.replace(name, " ")
        found += here if all(word in _LISTED for word in rest.split()) else []
    return [key for key in own if key in found]


def style_of(details: str) -> str | None:
    return next((each for each in listed(details) if each in TYPES), None)


def takes_style(ability: Ability) -> bool:
    """Tells whether the ability is bought for F or for PdF, as Ataque Especial is."""
    return any(each.style == "listed" for each in ability.actions)


def key_for(name: str, kind: str | None, known: Catalogue | None = None) -> str | None:
    """Returns the key that a name has under a heading of that kind.

    The heading matters because the spell Voo and the kit Paladino are not advantages.
    """
    known = known or catalogue.current()
    key = known.key_of(name if kind == "spell" else known.present_name(name), kind)
    if key == "cegueira" and kind == "disadvantage":
        return "cego"
    if key is None or (ability := known.abilities[key]).of:
        return None
    if ability is not BUILT_IN.abilities.get(key):
        return key
    if catalogue.is_recent(key) and not _fits_heading(ability, name, kind):
        return None
    is_magic = ability.kind == "spell" or "caster" in ability.states
    return None if kind in ("kit", "other") or (kind == "spell" and not is_magic) else key


def _fits_heading(ability: Ability, name: str, kind: str | None) -> bool:
    """Spells are often listed among advantages, but one word there, such as Aura, is ambiguous."""
    is_clear = ability.kind != "spell" or " " in catalogue.stem(name)
    return kind in (None, ability.kind) or (kind == "advantage" and is_clear)


def inside(trait: Trait, known: Catalogue) -> list[Trait]:
    """Returns the traits that a race or Sentidos Especiais lists in its details."""
    holder = known.abilities.get(trait.key or "")
    if not holder or not holder.holds:
        return []
    if trait.key == SENSES and (trait.level > 1 or fold(particulars(trait)) in ("todos", "all")):
        return [Trait(known.abilities[key].name, key) for key in _PLAYED_SENSES]
    found: list[Trait] = []
    for item in filter(None, map(str.strip, _ITEMS.split(particulars(trait)))):
        key = known.key_of(known.present_name(item)) or sense_of(item) or _opening_key(item, known)
        if key == "cegueira":
            key = "cego"
        # The spell Surdez is not what `Deficiência Física (surdez)` means.
        is_namesake = catalogue.is_recent(key) and not known.is_own(key or "")
        if key and not is_namesake and not known.abilities[key].of:
            details = item if _opening_key(item, known) and not known.key_of(item) else ""
            found.append(Trait(known.abilities[key].name, key, details=details))
        elif found:
            found[-1] = replace(found[-1], details=f"{found[-1].details}, {item}".strip(", "))
    return found


def sense_of(name: str) -> str | None:
    """In `audição e faro aguçados`, the first is a sense too."""
    keys = (BUILT_IN.key_of(each) for each in (name, f"{name} aguçado"))
    return next((key for key in keys if key in ALL_SENSES), None)


def _opening_key(item: str, known: Catalogue) -> str | None:
    """Returns the key of a defence that opens the item, as in `Invulnerabilidade a fogo`."""
    words = item.split()
    for length in (2, 1):
        key = known.key_of(" ".join(words[:length]))
        if key and lacks_type(Trait("", key), known) and listed(" ".join(words[length:])):
            return key
    return None
