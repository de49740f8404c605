"""Updates the translation catalogues from the source. Name a language, such as `fr`, to add it."""

import ast
import asyncio
import sys
from collections.abc import Iterator
from pathlib import Path

import discord
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po
from discord import app_commands
from jinja2 import Environment
from jinja2.ext import extract_from_ast

from bot.cogs.translator import context_of
from bot.text import catalogues
from tools.commands import unstarted_bot

_SOURCE = Path(__file__).parent.parent / "bot"
_KEYWORDS = {"_": 1, "N_": 1, "ngettext": 2}


class _Collector(app_commands.Translator):
    def __init__(self, template: Catalog) -> None:
        self._template = template

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> None:
        # A language goes by its own name in every other.
        if string.message not in map(catalogues.own_name, catalogues.LANGUAGES):
            self._template.add(string.message, context=context_of(context))


async def template() -> Catalog:
    """Collects every translatable message in the source and in the commands."""
    found = Catalog()
    for path in sorted([*_SOURCE.rglob("*.py"), *_SOURCE.rglob("*.html")]):
        for message in _messages(path) if path.suffix == ".py" else _template_messages(path):
            found.add(message, locations=[(path.relative_to(_SOURCE).as_posix(), 0)])
    tree = (await unstarted_bot()).tree
    for command in tree.get_commands():
        await command.get_translated_payload(tree, _Collector(found))
    return found


def _messages(path: Path) -> Iterator[str | tuple[str, ...]]:
    """Yields the messages that a file marks for translation.

    Babel's own extractor is not used, since it misses calls inside f-strings before Python 3.12.
    """
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    calls = (node for node in nodes if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        forms = call.args[: _KEYWORDS.get(getattr(call.func, "id", ""), 0)]
        texts = tuple(str(form.value) for form in forms if isinstance(form, ast.Constant))
        if texts:
            yield texts if len(texts) > 1 else texts[0]


def _template_messages(path: Path) -> Iterator[str]:
    parsed = Environment().parse(path.read_text(encoding="utf-8"))
    calls = extract_from_ast(parsed, ["_"], babel_style=False)
    return (str(texts[0]) for _line, _function, texts in calls if texts)


def read(language: str) -> Catalog:
    path = catalogues.FOLDER / f"{language}.po"
    if not path.exists():
        return Catalog(language.replace("-", "_"), project="Riposte", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file)


def write(language: str, catalogue: Catalog) -> None:
    with (catalogues.FOLDER / f"{language}.po").open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def main(languages: list[str]) -> None:
    current = asyncio.run(template())
    for language in languages or catalogues.TRANSLATED:
        catalogue = read(language)
        catalogue.update(current, no_fuzzy_matching=True, update_creation_date=False)
        write(language, catalogue)


if __name__ == "__main__":
    main(sys.argv[1:])
