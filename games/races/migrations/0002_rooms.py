import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.races.models


class Migration(migrations.Migration):
    dependencies = [
        ("clearfield", "0003_appearance"),
        ("races", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="race",
            name="cols",
            field=models.PositiveSmallIntegerField(default=0, help_text="Only for Custom."),
        ),
        migrations.AddField(
            model_name="race",
            name="mine_count",
            field=models.PositiveSmallIntegerField(default=0, help_text="Only for Custom."),
        ),
        migrations.AddField(
            model_name="race",
            name="mode",
            field=models.CharField(default="race", max_length=12),
        ),
        migrations.AddField(
            model_name="race",
            name="number",
            field=models.PositiveIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="race",
            name="rows",
            field=models.PositiveSmallIntegerField(default=0, help_text="Only for Custom."),
        ),
        migrations.AddField(
            model_name="racer",
            name="position",
            field=models.TextField(blank=True, help_text="Uncovered squares and flags, to watch."),
        ),
        migrations.CreateModel(
            name="Room",
            fields=[
                ("mode", models.CharField(default="race", max_length=12)),
                ("level", models.CharField(max_length=12)),
                ("rows", models.PositiveSmallIntegerField(default=0, help_text="Only for Custom.")),
                ("cols", models.PositiveSmallIntegerField(default=0, help_text="Only for Custom.")),
                (
                    "mine_count",
                    models.PositiveSmallIntegerField(default=0, help_text="Only for Custom."),
                ),
                (
                    "id",
                    models.CharField(
                        default=games.races.models.new_id,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("used", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "round",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="races.race",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="race",
            name="room",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rounds",
                to="races.room",
            ),
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("maker", models.BooleanField(default=False)),
                ("seen", models.BigIntegerField(default=0, help_text="Milliseconds since 1970.")),
                ("left", models.BooleanField(default=False)),
                ("removed", models.BooleanField(default=False)),
                ("wins", models.PositiveIntegerField(default=0)),
                (
                    "called",
                    models.CharField(
                        blank=True,
                        help_text="The round that keeps a seat for them to take.",
                        max_length=12,
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="clearfield.player",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="members",
                        to="races.room",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("room", "player"), name="one_member")
                ],
            },
        ),
    ]
