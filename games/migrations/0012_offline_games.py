from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0011_shared_boards"),
    ]

    operations = [
        migrations.AlterField(
            model_name="run",
            name="origin",
            field=models.CharField(
                choices=[
                    ("fresh", "Laid at its first uncover"),
                    ("retry", "A board played before"),
                    ("gone-back", "Played on from a position"),
                    ("import", "Imported"),
                    ("upload", "Played in another program"),
                    ("daily", "The daily board"),
                    ("extra-try", "A later try, from another device"),
                    ("past-daily", "A past daily board"),
                    ("challenge", "A challenge"),
                    ("race", "A race"),
                    ("together", "A shared board"),
                    ("offline", "Played offline"),
                ],
                default="fresh",
                max_length=10,
            ),
        ),
    ]
