"""Recognises a field by its label, whatever separates the label from the value."""

import re
from enum import Enum, auto

from rules.reading import words
from rules.reading.cleanup.line import GAP
from rules.reading.cleanup.markup import ORNAMENTS
from rules.reading.vocabulary import POINTS, SYSTEM, known


class Field(Enum):
    NAME = auto()
    NUMBER = auto()
    LIST = auto()
    # The reader's other fields, such as the description, are text.
    TEXT = auto()
    # A forum's template asks for extra fields, which hold no name, number or trait.
    EXTRA = auto()


_NAMES = words.NAME | {
    *("nome completo", "nome do char", "nome do heroi", "nome da personagem", "nome do pj"),
    *("nome de personagem", "nome do", "nome/apelido", "char", "full name", "character's name"),
}
_EXTRAS = {
    *("jogador", "jogadora", "nome do jogador", "player", "player name", "campanha", "campaign"),
    *("idade", "age", "sexo", "genero", "sex", "gender", "altura", "height", "peso", "weight"),
    *("olhos", "cabelo", "cabelos", "eyes", "hair", "apelido", "alcunha", "nickname", "alias"),
    *("tendencia", "alinhamento", "alignment", "divindade", "religiao", "deity", "origem"),
    *("terra natal", "nacionalidade", "profissao", "ocupacao", "occupation", "conceito", "concept"),
    *(*words.STORY, *words.PORTRAYAL, "objetivo", "objetivos", "motivacao"),
    *("frase", "lema", "quote", "imagem", "foto", "image", "taticas", "tatica", "tactics"),
    *("equipamento", "equipamentos", "equipment", "gear", "itens", "items", "inventario"),
    *("inventory", "pertences", "mochila", "dinheiro", "money", "ouro", "gold", "tesouro"),
    *("dinheiro e itens", "itens e dinheiro", "experiencia", "pontos de experiencia", "experience"),
    *("nivel", "level", "curiosidades", "anotacoes", "observacao", "habitat", "comportamento"),
}
# These only head a part of a template, or a table's columns.
SECTIONS = {
    *("status", "dados", "dados pessoais", "dados basicos", "dados do personagem", "perfil"),
    *("informacoes", "informacoes basicas", "informacoes gerais", "informacoes pessoais", "info"),
    *("identidade", "estatisticas", "atributos basicos", "atributos secundarios", "recursos"),
    *("caracteristicas secundarias", "derivados", "basic info", "profile", "statistics"),
    *("atributo", "caracteristica", "attribute", "stat", "campo", "field", "valor", "value"),
    *("custo", "cost", "efeito", "effect"),
}
_SEPARATOR = rf"(?:[:=|>~•·{GAP}{ORNAMENTS}]|\.{{2,}}+|…|[-–—]++(?=[ >]|$)|(?<= )[-–—]++(?!\d))"
_LABELLED = re.compile(
    r"[\[(]? ?(?P<label>[^\W\d_](?:[^\W\d_]|[/'&]|\.(?!\.)| (?=[^\W\d_]|[/&] )){0,40}+)"
    r"(?: ?[\])>])?"
    r"(?P<aside> ?[(\[][^()\[\]]{0,30}+[)\]](?: personagem)?)?"
    rf" ?(?:(?:(?:{_SEPARATOR} ?)++|(?<=[^\W\d]\] ))(?P<value>.*)|$)"
)
_COST = re.compile(r"(?i)[-+–−]?\d{1,3} ?(?:pontos?|points?|pts?\.?|(?P<unit>[a-z]++))")


def field_of(typed: str) -> Field | None:
    label = words.label(typed)
    if label in _NAMES:
        return Field.NAME
    if label in known().numbered:
        return Field.NUMBER
    if words.layout_with(label):
        return Field.LIST
    if label in words.DESCRIPTION or label in SYSTEM or label in words.REMARK:
        return Field.TEXT
    is_extra = label in _EXTRAS or any(label in each.ignored_labels for each in known().layouts)
    return Field.EXTRA if is_extra else None


def is_story(label: str) -> bool:
    return words.label(label) in words.STORY or words.label(label) in words.PORTRAYAL


def split(text: str) -> tuple[str, str | None]:
    """Returns the words that may be a label, and the value if anything separates it from them."""
    found = _LABELLED.match(text)
    return (found["label"], found["value"]) if found else ("", None)


def opening(text: str) -> Field | None:
    return field_of(split(text)[0])


def with_colon(text: str) -> str:
    """Rewrites `Vantagens — Voo` as `Vantagens: Voo`."""
    label, value = split(text)
    field = field_of(label)
    if field is Field.NAME and value is not None:
        return f"{label if words.label(label) in words.NAME else 'Name'}: {value}".strip()
    if is_story(label) and value is not None:
        return f"{label}: {value}".strip()
    if field is not Field.LIST:
        return text if field else _parted(text)
    if value is None:
        return text if text[0].isalpha() else label
    if _is_cost(value) and not _is_single_field(label):
        return f"{label} ({value})"
    is_column_head = words.label(re.split(rf"[|{GAP}]", value)[0]) in SECTIONS | POINTS
    return f"{label}:" if is_column_head else f"{label}: {value}".strip()


def _is_cost(value: str) -> bool:
    found = _COST.fullmatch(value)
    return bool(found and (not found["unit"] or found["unit"].lower() in known().point_units))


def _is_single_field(label: str) -> bool:
    """Tells whether a number after the label is its value, as stated points are, not a cost."""
    fields = (names for each in known().systems for names in each.trait_fields.values())
    return any(words.label(label) in names for names in fields)


def _parted(text: str) -> str:
    """With only a space after it, a word is a label if traits follow."""
    pieces = text.split(maxsplit=2)
    for length in range(len(pieces) - 1, 0, -1):
        label, rest = " ".join(pieces[:length]), " ".join(pieces[length:])
        layout = words.layout_with(words.label(label)) if label[-1].isalpha() else None
        if layout and rest[0].isalpha() and "(" not in label and layout.is_list(f"{rest}."):
            return f"{label}: {rest}"
    return text
