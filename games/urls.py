from .board import urls as board
from .daily import urls as daily
from .learn import urls as learn
from .replays import urls as replays
from .scores import urls as scores

app_name = "games"
# One flat list with the move first: it is by far the most common request.
urlpatterns = [url for part in (board, learn, scores, daily, replays) for url in part.urlpatterns]
