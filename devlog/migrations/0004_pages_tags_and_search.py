import django.db.models.deletion
from django.db import migrations, models

import devlog.finding.tags


class Migration(migrations.Migration):
    dependencies = [
        ("devlog", "0003_language"),
    ]

    operations = [
        migrations.CreateModel(
            name="Tag",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug", models.CharField(db_index=True, max_length=60)),
                ("name", models.TextField()),
            ],
        ),
        migrations.AlterModelOptions(
            name="article",
            options={
                "ordering": ["-published_at", "-id"],
                "verbose_name_plural": "articles and pages",
            },
        ),
        migrations.AddField(
            model_name="article",
            name="imported_version",
            field=models.CharField(db_default="", default="", editable=False, max_length=32),
        ),
        migrations.AddField(
            model_name="article",
            name="kind",
            field=models.CharField(
                choices=[("article", "Article"), ("page", "Page")],
                db_default="article",
                default="article",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="article",
            name="search_text",
            field=models.TextField(db_default="", default="", editable=False),
        ),
        migrations.AddField(
            model_name="article",
            name="tags",
            field=models.CharField(
                blank=True,
                db_default="",
                default="",
                max_length=1000,
                validators=[devlog.finding.tags.validate],
            ),
        ),
        migrations.AddField(
            model_name="article",
            name="without_comments",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddIndex(
            model_name="article",
            index=models.Index(
                fields=["kind", "status", "published_at"], name="devlog_arti_kind_4f505a_idx"
            ),
        ),
        migrations.AddField(
            model_name="tag",
            name="article",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, to="devlog.article"
            ),
        ),
    ]
