from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("review", "0002_loss_version")]

    operations = [
        migrations.AddField(
            model_name="review",
            name="route",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
    ]
