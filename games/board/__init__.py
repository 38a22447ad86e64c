"""The game on `/`: its views, its forms and its HTML. The game itself is in games.play."""
