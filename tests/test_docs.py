import re
from pathlib import Path

import pytest

from bot.cogs.translator import Translator
from bot.delivery.permissions import used
from bot.play.characters.imports import picture_hosts
from bot.settings import Settings
from bot.text.catalogues import TRANSLATED
from bot.text.permissions import permission_name
from tools import catalogue, commands

ROOT = Path(__file__).resolve().parent.parent
DOCS = ROOT / "docs"
GUIDES = sorted(DOCS.glob("guide/*.md"))


async def test_the_command_reference_is_that_of_the_real_commands():
    assert commands.PAGE.read_text(encoding="utf-8") == await commands.reference(), (
        "run: uv run python -m tools.commands"
    )


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def links(page):
    """Returns the file and the heading of each link and picture, leaving out those on the web."""
    found = re.findall(r'(?:\]\(|src=")(?!http)([^)#"]*)#?([^)"]*)', page.read_text("utf-8"))
    return [((page.parent / (target or page.name)).resolve(), anchor) for target, anchor in found]


def linked(*pages):
    return {file for page in pages for file, _anchor in links(page)}


def test_every_link_leads_to_a_file_and_a_heading_in_it():
    for page in [*ROOT.glob("*.md"), *DOCS.rglob("*.md")]:
        for file, anchor in links(page):
            assert file.exists(), f"{page}: {file}"
            assert not anchor or anchor in anchors(file), f"{page}: {file}#{anchor}"


def test_the_contents_list_every_page_and_every_picture_is_shown():
    contents = DOCS / "README.md"
    assert set(DOCS.rglob("*.md")) - linked(contents) == {contents}
    assert set(DOCS.glob("images/*")) <= linked(*ROOT.glob("*.md"), *DOCS.rglob("*.md"))


def labels(page):
    """Returns what a guide puts in bold, which is kept for the bot's own labels."""
    bold = re.findall(r"\*\*(.+?)\*\*", page.read_text(encoding="utf-8"), re.DOTALL)
    return [" ".join(each.split()) for each in bold]


def typed(page):
    """Returns each command that a page shows, as its words and then the names of its options."""
    lines = re.findall(r"(?:^ *|`)/([^`\n]+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [[*re.split(r" \w+:", each)[0].split(), *re.findall(r"(\w+):", each)] for each in lines]


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_guides_name_the_bots_own_labels_in_each_language(language):
    def fixed_part(text):
        return text.partition(": {")[0]

    texts = [each for each in catalogue.read(language) if not each.pluralizable]
    known = {(fixed_part(each.id), fixed_part(each.string)) for each in texts}
    for guide in GUIDES:
        named = set(zip(labels(guide), labels(guide.parent / language / guide.name), strict=True))
        assert named
        assert named - known == set(), guide.name


@pytest.mark.parametrize("language", TRANSLATED)
async def test_the_guides_name_real_commands_and_options_in_each_language(language):
    tree = (await commands.unstarted_bot()).tree
    payloads = [await e.get_translated_payload(tree, Translator()) for e in tree.get_commands()]

    def translated(words):
        command = " ".join(words)
        names, choices = [], payloads
        for word in words:
            node = next((each for each in choices if each["name"] == word), None)
            assert node, f"/{command} has no {word}"
            names.append(node["name_localizations"][language])
            # An option has none of its own, and is followed by others of the same command.
            choices = node.get("options", choices)
        return names

    for guide in GUIDES:
        assert typed(guide)
        assert typed(guide.parent / language / guide.name) == list(map(translated, typed(guide)))


def test_every_setting_is_explained_and_reaches_the_container():
    settings = {name.upper() for name in Settings.model_fields}
    for file in (".env.example", "docs/reference/hosting.md"):
        assert settings <= set(re.findall(r"\w+", (ROOT / file).read_text(encoding="utf-8")))
    passed = re.findall(r"(\w+): \$\{\1", (ROOT / "compose.yaml").read_text(encoding="utf-8"))
    # It is one process, on its own volume, and a host's own addresses mean nothing inside it.
    kept_out = {"SHARD_IDS", "DATABASE_URL", "DISCORD_API_URL", "DISCORD_GATEWAY_URL"}
    assert set(passed) == settings - kept_out


def test_the_compose_file_for_postgresql_passes_on_the_same_settings():
    def passed(file):
        return set(re.findall(r"(\w+): \$\{\1", (ROOT / file).read_text(encoding="utf-8")))

    # That file sets the number of shards itself.
    assert passed("compose.yaml") - {"SHARD_COUNT"} <= passed("docs/reference/hosting.md")


def test_the_hosting_page_lists_every_permission_that_the_invite_asks_for():
    page = (ROOT / "docs/reference/hosting.md").read_text(encoding="utf-8")
    section = page.partition("## Permissions")[2].partition("\n## ")[0]
    listed = " ".join(re.findall(r"^\| ([^|]+)", section, re.MULTILINE))
    asked = [permission_name(key) for key, is_asked in used(typing=True) if is_asked]
    assert [name for name in asked if name not in listed] == []


def test_the_privacy_statement_lists_exactly_the_hosts_of_pictures():
    page = (ROOT / "docs/reference/privacy.md").read_text(encoding="utf-8")
    assert set(re.findall(r"`(\w+\.\w+\.\w+)`", page)) == set(picture_hosts.ALL)
