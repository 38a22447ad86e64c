"""Shows the solver's reasons, in the reader's language: as words, as marks, and step by step."""

from .marks import MARKS as MARKS
from .marks import note as note
from .marks import notes as notes
from .showing import panel as panel
from .showing import viewer as viewer
from .speech import lead as lead
from .speech import pattern_name as pattern_name
from .speech import percent as percent
from .speech import words as words

__all__: list[str] = []
