"""Both tables are worked out from a run, and go when it goes."""

from django.db import models

from games.models import Run

__all__ = ["Loss", "Review"]


class Review(models.Model):
    run = models.OneToOneField(Run, models.CASCADE, primary_key=True, related_name="review")
    findings = models.JSONField()
    # The shortest route found, such as "o3,4 f2,5". Empty until it is first needed.
    route = models.TextField(blank=True, default="", db_default="")

    def __str__(self) -> str:
        return f"Review of {self.run_id}"


class Loss(models.Model):
    """Why a run was lost: far cheaper to find than its whole review."""

    run = models.OneToOneField(Run, models.CASCADE, primary_key=True, related_name="loss")
    cause = models.CharField(max_length=20)
    pattern = models.CharField(max_length=30, blank=True)
    version = models.PositiveSmallIntegerField(default=1, db_default=1)

    def __str__(self) -> str:
        return f"{self.run_id}: {self.cause}"
