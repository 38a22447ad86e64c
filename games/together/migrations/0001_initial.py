import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("races", "0003_a_room_for_each_race"),
    ]

    operations = [
        migrations.CreateModel(
            name="SharedBoard",
            fields=[
                (
                    "race",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="races.race",
                    ),
                ),
                ("rev", models.PositiveIntegerField(help_text="That of its last step.")),
                (
                    "state",
                    models.TextField(
                        help_text="The position, the clock and each seat's part, as JSON."
                    ),
                ),
                (
                    "recorded",
                    models.BooleanField(
                        default=False, help_text="Each player's run has been written."
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("recorded", False)), fields=["race"], name="unrecorded"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="LogEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("rev", models.PositiveIntegerField()),
                (
                    "seat",
                    models.PositiveBigIntegerField(help_text="A racer's id, or 0 for the opening."),
                ),
                ("kind", models.CharField(max_length=6)),
                ("square", models.CharField(max_length=5)),
                ("milliseconds", models.PositiveBigIntegerField()),
                (
                    "changed",
                    models.TextField(blank=True, help_text="The first bit, and the rest in hex."),
                ),
                ("unmarked", models.CharField(blank=True, max_length=5)),
                (
                    "board",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="log",
                        to="together.sharedboard",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("board", "rev"), name="one_step")],
            },
        ),
    ]
