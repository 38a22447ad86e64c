"""Restarts leave the tables, and each player's next best run takes the place."""

from datetime import UTC, datetime, timedelta
from typing import Any

from django.db import migrations

NO_POINTS = (1 << 60) + (1 << 32)


def unrank_restarts(apps: Any, schema_editor: Any) -> None:
    Entry, Run = apps.get_model("games", "Entry"), apps.get_model("games", "Run")
    # A win would have beaten the restart, so only a loss can follow it.
    losses = Run.objects.filter(
        origin="fresh",
        outcome__in=["lost", "gave-up"],
        restart=False,
        assisted=False,
        paused=False,
        mistimed=False,
        hidden=False,
    )
    restarts = Entry.objects.filter(run__restart=True, run__origin="fresh")
    for key in list(restarts.values_list("pk", flat=True)):
        entry = Entry.objects.get(pk=key)
        level, mode, week = entry.table_key.split("/")
        own = losses.filter(
            player=entry.player, level=level, no_guess=mode != "classic", hard=mode == "hard"
        )
        if week != "all":
            monday = datetime.fromisoformat(week).replace(tzinfo=UTC)
            own = own.filter(ended__gte=monday, ended__lt=monday + timedelta(weeks=1))
        if best := own.order_by("-score", "ended").only("score", "ended").first():
            entry.run, entry.score, entry.ended = best, best.score, best.ended
            entry.merit = NO_POINTS - best.score
            entry.save()
        else:
            entry.delete()


class Migration(migrations.Migration):
    dependencies = [("games", "0009_pause_length_square_size")]

    operations = [migrations.RunPython(unrank_restarts, migrations.RunPython.noop)]
