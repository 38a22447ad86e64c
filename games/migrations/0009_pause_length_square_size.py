from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_run_indexes"),
    ]

    operations = [
        migrations.AddField(
            model_name="preferences",
            name="square_pixels",
            field=models.PositiveSmallIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="run",
            name="pause_milliseconds",
            field=models.PositiveBigIntegerField(
                db_default=0, default=0, help_text="The part of its time that was spent in pauses."
            ),
        ),
    ]
