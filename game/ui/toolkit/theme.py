"""The colours of the window, and the styles of its text."""

from typing import Literal, NamedTuple

from game.model.palette import RGB, rgb

Weight = Literal["Regular", "SemiBold", "ExtraBold"]


class Theme(NamedTuple):
    page: RGB
    card: RGB
    cell: RGB  # an empty cell, and anything else that is sunk into a card
    text: RGB
    quiet: RGB
    accent: RGB
    on_accent: RGB
    band: RGB  # behind the lines that a hint speaks of
    lit: RGB  # an empty cell on such a line
    good: RGB
    warning: RGB
    warning_line: RGB  # the same, where it must show as a thin line
    strike: RGB  # through a note that a hint rules out
    hairline: RGB  # between the cells of a ruled grid
    border: RGB  # its frame, and round its boxes

    @property
    def is_dark(self) -> bool:
        return self.card < self.text


THEMES = {
    "light": Theme(
        page=rgb("F6F3EC"),
        card=rgb("FFFFFF"),
        cell=rgb("ECE8DF"),
        text=rgb("23262F"),
        quiet=rgb("5A5F6B"),
        accent=rgb("3D3AA8"),
        on_accent=rgb("FFFFFF"),
        band=rgb("DEDCF8"),
        lit=rgb("F1F0FD"),
        good=rgb("42BD78"),
        warning=rgb("FFD25E"),
        warning_line=rgb("C98A00"),
        strike=rgb("DC2418"),
        hairline=rgb("CFCCC6"),
        border=rgb("23262F"),
    ),
    "dark": Theme(
        page=rgb("15171D"),
        card=rgb("20232C"),
        cell=rgb("2C303C"),
        text=rgb("EEF0F5"),
        quiet=rgb("AAB0C0"),
        accent=rgb("B3B0FF"),
        on_accent=rgb("15171D"),
        band=rgb("403F68"),
        lit=rgb("33344F"),
        good=rgb("42BD78"),
        warning=rgb("FFD25E"),
        warning_line=rgb("FFD25E"),
        strike=rgb("FF6B5E"),
        hairline=rgb("444957"),
        border=rgb("C9CDD9"),
    ),
}


class Style(NamedTuple):
    size: float
    weight: Weight = "Regular"
    grows: bool = True  # with the larger-text setting


DISPLAY = Style(34, "ExtraBold")
TITLE = Style(22, "ExtraBold")
HEADING = Style(18, "ExtraBold")
BODY = Style(17)
LABEL = Style(15, "SemiBold")
BUTTON = Style(15, "ExtraBold")
SMALL = Style(14)
CAPTION = Style(13, "SemiBold")

LARGE_TEXT = 1.2
