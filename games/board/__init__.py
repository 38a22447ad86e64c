"""The game on `/`: its state in the session, its moves and its HTML."""
