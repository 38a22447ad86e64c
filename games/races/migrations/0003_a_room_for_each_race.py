"""Each stored race becomes the first round of a room that has its link."""

from typing import Any

from django.db import migrations


def make_rooms(apps: Any, _editor: Any) -> None:
    races, rooms, members = (
        apps.get_model("races", name).objects for name in ("Race", "Room", "Member")
    )
    for race in races.filter(room=None).prefetch_related("racers").iterator(500):
        room = rooms.create(id=race.id, level=race.level, round=race if race.starts else None)
        races.filter(pk=race.pk).update(room=room)
        racers = sorted(race.racers.all(), key=lambda racer: racer.pk)
        winners = {racer.player_id for racer in racers if racer.place == 1}
        # A merge can have left one player with two seats.
        for n, player in enumerate(dict.fromkeys(racer.player_id for racer in racers)):
            members.create(
                room=room,
                player_id=player,
                maker=n == 0,
                seen=race.starts or int(race.created.timestamp() * 1000),
                wins=int(player in winners),
            )


class Migration(migrations.Migration):
    dependencies = [("races", "0002_rooms")]
    operations = [migrations.RunPython(make_rooms, migrations.RunPython.noop)]
