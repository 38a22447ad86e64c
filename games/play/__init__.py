"""A game in play: its state, its moves and its stored form. Nothing here imports Django."""
