"""Rooms, in which two to eight friends play round after round, and the race as one such round."""
