"""What a win says about speed: its moves, those that could have been saved, and its time."""

__all__: list[str] = []
