from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clearfield", "0002_player"),
    ]

    operations = [
        migrations.CreateModel(
            name="Appearance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("tagline", models.CharField(blank=True, max_length=120)),
                ("accent", models.CharField(blank=True, max_length=7)),
                ("menu_links", models.TextField(blank=True)),
                ("footer_links", models.TextField(blank=True)),
                ("logo_version", models.CharField(blank=True, editable=False, max_length=12)),
                ("logo", models.BinaryField(default=b"")),
            ],
            options={
                "verbose_name_plural": "appearance",
            },
        ),
    ]
