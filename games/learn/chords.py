"""The pictures and the first board of the lesson on chords."""

from django.utils.translation import gettext_noop as _

from .drawings import Drawing, Picture
from .lessons import TIPS

__all__: list[str] = []

BOARD = next(tip for tip in TIPS if tip.needs_chord)

GOOD = Picture(
    Drawing.of("""
        *#SSS
        #.FoS
        #...S
    """),
    _("An example. The words below explain it."),
    _("The circled 1 touches one flag. One tap on it uncovers all five ticked squares."),
)
BAD = Picture(
    Drawing.of("""
        ..W#*
        .oM##
        ..##*
    """),
    _("An example. The words below explain it."),
    _("The crossed-out flag is wrong. A tap on the circled 1 would uncover the mine marked “!”."),
)
