from .runs import MoveChunk, Origin, Outcome, Run, sealed

__all__ = ["MoveChunk", "Origin", "Outcome", "Run", "sealed"]
