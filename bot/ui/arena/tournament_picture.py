"""The heading, key and alt text that the bracket and round-robin pictures share."""

from collections.abc import Iterable, Sequence

from bot.text.language import _
from bot.ui.pictures import font_fallback
from bot.ui.pictures.canvas import ALT_LIMIT, MUTED, Canvas, fit, font

PANEL, WON, GOLD = "#292e3c", "#1f5445", "#ffd166"
WIN, DRAW, OUT = "✔", "=", "⊘"
MARGIN, HEADING, FOOTER = 32, 132, 64
ALT_NAME = 40


def draw_heading(canvas: Canvas, width: int, title: str, status: str, champion: str | None) -> None:
    room = width - 2 * MARGIN
    canvas.text((MARGIN, 44), fit(font_fallback.spell(title) or _("Tournament"), 34, room), 34)
    if champion is None:
        canvas.text((MARGIN, 92), fit(status, 22, room), 22, MUTED)
        return
    banner = fit(_("★ Champion: {name}", name=champion), 26, room - 32)
    canvas.box((MARGIN, 74), font(26).getlength(banner) + 32, 44, "#463c1f")
    canvas.text((MARGIN + 16, 96), banner, 26, GOLD)


def draw_key(canvas: Canvas, width: int, height: int, entries: Sequence[str]) -> None:
    key = fit("  ·  ".join(entries), 18, width - 2 * MARGIN)
    canvas.text((MARGIN, height - FOOTER / 2), key, 18, MUTED)


def withdrew_key() -> str:
    return _("{mark} withdrew", mark=OUT)


def alt_text(sentences: Iterable[str]) -> str:
    """Joins as many whole sentences as fit, so callers should put the most important first."""
    text, more = "", _("The picture shows more.")
    for sentence in sentences:
        if len(text) + len(sentence) + 1 + len(more) > ALT_LIMIT:
            return text + more
        text += f"{sentence} "
    return text.rstrip()
