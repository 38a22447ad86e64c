import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="DailyBoard",
            fields=[
                ("day", models.DateField(primary_key=True, serialize=False)),
                ("layout", models.TextField()),
                ("start_row", models.PositiveSmallIntegerField()),
                ("start_col", models.PositiveSmallIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="DisplayName",
            fields=[
                ("player", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("name", models.CharField(blank=True, max_length=30)),
                (
                    "hidden",
                    models.BooleanField(
                        default=False,
                        help_text="Tables show the generated name, whatever the player chooses.",
                    ),
                ),
                ("changed", models.DateTimeField(auto_now=True)),
            ],
        ),
        migrations.CreateModel(
            name="Run",
            fields=[
                ("id", models.CharField(max_length=24, primary_key=True, serialize=False)),
                ("player", models.CharField(max_length=32)),
                (
                    "level",
                    models.CharField(
                        choices=[
                            ("beginner", "Beginner"),
                            ("intermediate", "Intermediate"),
                            ("expert", "Expert"),
                            ("custom", "Custom"),
                        ],
                        max_length=12,
                    ),
                ),
                ("rows", models.PositiveSmallIntegerField()),
                ("cols", models.PositiveSmallIntegerField()),
                ("mine_count", models.PositiveSmallIntegerField()),
                ("no_guess", models.BooleanField(default=False)),
                (
                    "origin",
                    models.CharField(
                        choices=[
                            ("fresh", "Laid at its first uncover"),
                            ("retry", "A board played before"),
                            ("import", "Imported"),
                            ("daily", "The daily board"),
                            ("past-daily", "A past daily board"),
                        ],
                        default="fresh",
                        max_length=10,
                    ),
                ),
                ("day", models.DateField(blank=True, help_text="Of a daily board.", null=True)),
                ("assisted", models.BooleanField(default=False)),
                (
                    "hidden",
                    models.BooleanField(default=False, help_text="Kept off every table of scores."),
                ),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("playing", "Unfinished"),
                            ("won", "Won"),
                            ("lost", "Lost"),
                            ("gave-up", "Given up"),
                        ],
                        default="playing",
                        max_length=7,
                    ),
                ),
                ("score", models.PositiveIntegerField(default=0, help_text="As last banked.")),
                ("uncovered", models.PositiveSmallIntegerField(default=0)),
                ("started", models.DateTimeField()),
                ("ended", models.DateTimeField(blank=True, null=True)),
                ("milliseconds", models.PositiveBigIntegerField(default=0)),
                (
                    "clicks",
                    models.PositiveIntegerField(
                        default=0, help_text="Moves made, wasted ones included."
                    ),
                ),
                ("bbbv", models.PositiveSmallIntegerField(default=0, verbose_name="3BV")),
                ("bbbv_done", models.PositiveSmallIntegerField(default=0, verbose_name="3BV done")),
                ("layout", models.TextField(blank=True)),
                (
                    "moves",
                    models.TextField(blank=True, help_text="Empty where the log passed its cap."),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["player", "-started"], name="run_history")],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("origin", "daily")),
                        fields=("player", "day"),
                        name="one_daily_try",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="MoveChunk",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("moves", models.TextField()),
                (
                    "run",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="chunks",
                        to="games.run",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("table_key", models.CharField(max_length=40)),
                ("player", models.CharField(max_length=32)),
                ("merit", models.PositiveBigIntegerField(help_text="Lowest first; see merit_of.")),
                ("score", models.PositiveIntegerField()),
                ("ended", models.DateTimeField()),
                (
                    "sample",
                    models.PositiveSmallIntegerField(
                        help_text="How many entries this one stands for."
                    ),
                ),
                (
                    "run",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="games.run",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
                "indexes": [
                    models.Index(fields=["table_key", "merit", "ended"], name="entry_order"),
                    models.Index(
                        fields=["table_key", "sample", "merit", "ended"], name="entry_sample"
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "table_key"), name="one_entry")
                ],
            },
        ),
    ]
