"""The words that people write TGT sheets with, beside the names of the Aspects."""

from rules.sheet_reader import SheetReader

READER = SheetReader(
    headings=("aspects", "aspectos"),
    # "Force" is no alias of Strength, because it is also a name.
    lookalikes={"force": "forca"},
    bracket_fields={"weapon": "weapon_name", "armor": "armor_name"},
    reads_jointly=True,
)
