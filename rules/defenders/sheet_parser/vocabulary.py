"""The labels on a 3D&T sheet, in lower case without accents, and patterns that match them."""

import re
from collections.abc import Iterable

from rules.defenders.sheet import CHARACTERISTICS, POOLS
from rules.sheet_reader import SheetReader

READER = SheetReader(
    spellings=frozenset({"3det", "3dtalpha", "3detalpha"}),
    # "Force" is no alias of Força, because it is also a name and a kind of damage.
    lookalikes={"force": "forca"},
    reads_jointly=True,
)
TRAITS = "traits"
STRENGTH_TYPE, FIREPOWER_TYPE = "strength_type", "firepower_type"
SCALE, POINTS = "scale", "points"
FIELDS = {
    TRAITS: (
        "traits",
        "tracos",
        "vantagens e desvantagens",
        "vantagens/desvantagens",
        "vantagens & desvantagens",
        "vantagens / desvantagens",
        "advantages and disadvantages",
        "advantages & disadvantages",
        "advantages/disadvantages",
    ),
    STRENGTH_TYPE: ("strength type", "tipo de forca", "dano de forca"),
    FIREPOWER_TYPE: ("firepower type", "tipo de poder de fogo", "tipo de pdf", "dano de pdf"),
    SCALE: ("scale", "escala", "escala de poder"),
    POINTS: ("stated points", "pontos declarados", "pontuacao", "total de pontos"),
}
# Riposte writes each kind of trait under this heading.
KINDS = {
    None: "Traits",
    "advantage": "Vantagens",
    "disadvantage": "Desvantagens",
    "race": "Raça",
    "skill": "Perícias",
    "spell": "Magias",
    "kit": "Kits",
    "other": "Outros",
}
BOTH_TYPES, POSSESSIONS = "types", "possessions"
_HEADINGS = {
    **FIELDS,
    "advantage": (
        "vantagens",
        "vantagem",
        "vant",
        "advantages",
        "poderes",
        "vantagens regionais",
        "vants",
        "vantag",
        "advantage",
        "adv",
        "powers",
        "vantagens raciais",
        "habilidades especiais",
        "poderes especiais",
    ),
    "disadvantage": (
        "desvantagens",
        "desvantagem",
        "desv",
        "desvant",
        "disadvantages",
        "desvs",
        "desvants",
        "disadvantage",
        "disadv",
        "disads",
        "desvantagens raciais",
    ),
    "race": (
        "raca",
        "race",
        "vantagem unica",
        "vantagens unicas",
        "v. unica",
        "vant. unica",
        "vantagem racial",
        "vu",
        "especie",
        "species",
        "unique advantage",
        "raca/vantagem unica",
        "vantagem unica/raca",
    ),
    "skill": (
        "pericias",
        "pericia",
        "skills",
        "especializacoes",
        "especializacao",
        "per",
        "pericias e especializacoes",
        "specializations",
        "specialisations",
    ),
    "spell": (
        "magias",
        "magias conhecidas",
        "magias iniciais",
        "feiticos",
        "spells",
        "known spells",
        "spells known",
        "grimorio",
        "lista de magias",
    ),
    "kit": (
        "kits",
        "kit",
        "kit de personagem",
        "classe",
        "class",
        "classe/kit",
        "kit/classe",
        "poderes de kit",
        "poderes do kit",
    ),
    "other": ("outros", "caminhos", "caminhos da magia", "focus"),
    BOTH_TYPES: ("tipo de dano", "tipos de dano", "damage type", "damage types"),
    POSSESSIONS: ("equipamento", "equipamentos", "itens", "inventario", "dinheiro", "equipment"),
}
HEADINGS = {word: key for key, words in _HEADINGS.items() for word in words}
STATS = {word: stat.key for stat in CHARACTERISTICS for word in (stat.key, *stat.aliases)}
SYNONYMS = {
    **dict.fromkeys(("vida", "life", "health points", "life points", "pts de vida"), "PV"),
    **dict.fromkeys(("mana", "magia", "pontos de mana", "magic points", "pts de magia"), "PM"),
    **dict.fromkeys(("pontos de personagem", "pontos totais", "pontos gastos"), "Pontos"),
    **dict.fromkeys(("total points", "character points", "pontos iniciais"), "Pontos"),
    **dict.fromkeys(("p de fogo", "p fogo", "poder fogo", "pod de fogo", "pof", "fp"), "PdF"),
    "skl": "Skill",
}
DERIVED_LABELS = frozenset(
    {"forca de ataque", "forca de defesa", "attack force", "defence force", "defense force"}
)

_ACCENTED = {"a": "aáàâã", "e": "eéê", "i": "ií", "o": "oóôõ", "u": "uú", "c": "cç"}


def either(words: Iterable[str]) -> str:
    def spelt(word: str) -> str:
        return "".join(f"[{_ACCENTED[c]}]" if c in _ACCENTED else c for c in word)

    return f"(?:{'|'.join(map(spelt, sorted(words, key=len, reverse=True)))})"


STAT = either(STATS)
HP_WORD, MP_WORD = (either((pool.key, *pool.aliases)) for pool in POOLS)
POINT_WORD = r"(?:pontos?|points?|pts?\.?)"
SCALE_WORD = r"(?:ningen|sugoi|kiodai|kyodai|kami)"
COMPANION = either(
    (
        *("aliado", "aliada", "ally", "parceiro", "parceira", "partner", "familiar", "mentor"),
        *("forma alternativa", "protegido indefeso", "protegida indefesa"),
    )
)
# This matches a characteristic with a number, and not a bonus such as F+2.
STATED = re.compile(rf"(?i)(?<![^\W\d]){STAT}[ :=]*+\d")
