"""Makes an import's portraits one at a time, so that other people's pictures can come between."""

from dataclasses import replace
from math import ceil

from bot import workers
from bot.play import pictures
from bot.play.characters.portraits import is_finished, make_portrait
from rules.errors import Refusal
from rules.reading.imported_characters import ImportedCharacter, ImportedRoster

# These limits are for one import, and count only pictures that Riposte did not export.
MOST_PICTURES, MOST_MEGAPIXELS = 100, 500


async def with_portraits(imported: ImportedRoster) -> ImportedRoster:
    """Returns the roster with its pictures made into portraits.

    The work is limited, since a small file can hold many pictures that are slow to decode and large
    once decoded.
    """
    unfinished = {}
    for index, each in enumerate(imported.characters):
        if each.portrait and not await workers.PICTURES.run(is_finished, each.portrait):
            unfinished[index] = each
        if len(unfinished) > MOST_PICTURES:
            raise Refusal("import-many-pictures", limit=MOST_PICTURES)
    await _check_pixels(list(unfinished.values()))
    drawn = list(imported.characters)
    for index, each in unfinished.items():
        with each.place.blamed():
            portrait = await workers.PICTURES.run(make_portrait, each.portrait or b"")
        drawn[index] = replace(each, portrait=portrait)
    return replace(imported, characters=drawn)


async def _check_pixels(characters: list[ImportedCharacter]) -> None:
    total, last_to_fit = 0, 0
    for each in characters:
        with each.place.blamed():
            width, height = await workers.PICTURES.run(pictures.measure, each.portrait or b"")
        total += width * height
        if total <= MOST_MEGAPIXELS * pictures.MEGAPIXEL:
            last_to_fit = each.place.number
    if (count := ceil(total / pictures.MEGAPIXEL)) > MOST_MEGAPIXELS:
        raise Refusal("import-many-pixels", count=count, limit=MOST_MEGAPIXELS, place=last_to_fit)
