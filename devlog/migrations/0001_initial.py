import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import devlog.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Image",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(editable=False, max_length=40, unique=True)),
                (
                    "description",
                    models.CharField(
                        blank=True,
                        help_text="What it shows, for readers who cannot see it.",
                        max_length=200,
                    ),
                ),
                ("content", models.BinaryField()),
                ("uploaded_at", models.DateTimeField(auto_now_add=True)),
            ],
            options={
                "ordering": ["-id"],
            },
        ),
        migrations.CreateModel(
            name="Installation",
            fields=[
                ("name", models.CharField(max_length=80, primary_key=True, serialize=False)),
                ("article_uuid", models.UUIDField(default=uuid.uuid4)),
                ("installed_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Article",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(max_length=200)),
                (
                    "slug",
                    models.SlugField(
                        max_length=80, unique=True, validators=[devlog.models.validate_slug_is_free]
                    ),
                ),
                ("summary", models.TextField(max_length=500)),
                ("body", models.TextField(max_length=200000)),
                ("byline", models.CharField(blank=True, max_length=100)),
                (
                    "status",
                    models.CharField(
                        choices=[("draft", "Draft"), ("published", "Published")],
                        default="draft",
                        max_length=10,
                    ),
                ),
                (
                    "published_at",
                    models.DateTimeField(blank=True, null=True, verbose_name="publish at"),
                ),
                ("featured", models.BooleanField(default=False)),
                ("uuid", models.UUIDField(default=uuid.uuid4, editable=False)),
                ("updated_at", models.DateTimeField(auto_now=True)),
                ("html", models.TextField(editable=False)),
                ("minutes", models.PositiveIntegerField(default=1, editable=False)),
            ],
            options={
                "ordering": ["-published_at", "-id"],
                "indexes": [
                    models.Index(fields=["published_at"], name="devlog_arti_publish_1592b8_idx")
                ],
            },
        ),
        migrations.CreateModel(
            name="OldSlug",
            fields=[
                ("slug", models.SlugField(max_length=80, primary_key=True, serialize=False)),
                (
                    "article",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="old_slugs",
                        to="devlog.article",
                    ),
                ),
            ],
        ),
    ]
