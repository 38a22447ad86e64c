from .board import urls as board
from .challenges import urls as challenges
from .daily import urls as daily
from .installed import urls as installed
from .learn import urls as learn
from .offline import urls as offline
from .pages import urls as pages
from .puzzles import urls as puzzles
from .races import urls as races
from .replays import urls as replays
from .review import urls as review
from .together import urls as together

app_name = "games"
# One flat list with the move first: it is by far the most common request.
_PARTS = (
    board,
    together,
    races,
    challenges,
    learn,
    pages,
    daily,
    replays,
    review,
    puzzles,
    installed,
    offline,
)
urlpatterns = [url for part in _PARTS for url in part.urlpatterns]
