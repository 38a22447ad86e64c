"""Seeded bots that play the real engine, to show what a score rewards."""

from .illustration import POINTS_A_FLAG, flag_paying_score

__all__ = ["POINTS_A_FLAG", "flag_paying_score"]
