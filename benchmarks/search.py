"""The devlog's search and lists with 2,000 articles, as ratios to one article's page.

Run as `python -m benchmarks.search`. Each article has about 1,000 words.
"""

import os
import statistics
import time
from datetime import UTC, datetime, timedelta
from random import Random

import django

from .rig import finish, report
from .scores import drop

ARTICLES, ROUNDS, TARGET = 2000, 7, 10
WORDS = "the corner had three mines left and which square was safe Сапёр 扫雷 Straße"
PAGES = {
    "The first page": ("/devlog/", "Article 1999"),
    "A tag": ("/devlog/tags/tag-9/", "Article 1999"),
    "A year": ("/devlog/archive/2016/", "Article 400"),
    "Search, in one article": ("/devlog/?q=NEEDLE1234", "<mark>needle1234"),
    "Search, in none": ("/devlog/?q=nowhere", "No article matches"),
    "Search, three words in all": ("/devlog/?q=сапер+扫雷+strasse", "2,000 articles"),
}


def build() -> str:
    from django.db import connection

    from devlog.models import Article, Tag

    connection.creation.create_test_db(verbosity=0, autoclobber=True)
    Article.objects.all().delete()
    rng = Random(1)
    model = Article(body="\n\n".join(" ".join(rng.choices(WORDS.split(), k=50)) for _ in range(20)))
    model.render()
    articles = Article.objects.bulk_create(
        Article(
            title=f"Article {n}",
            slug=f"article-{n}",
            body=model.body,
            html=f"{model.html}<p>needle{n}</p>",
            search_text=f"{model.search_text} needle{n}",
            status="published",
            published_at=datetime(2015, 1, 1, tzinfo=UTC) + timedelta(days=n),
        )
        for n in range(ARTICLES)
    )
    Tag.objects.bulk_create(
        Tag(article=each, slug=f"tag-{n % 10}", name=f"Tag {n % 10}")
        for n, each in enumerate(articles)
    )
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    return connection.display_name


def milliseconds(path: str, expected: str) -> float:
    from django.test import Client

    client, times = Client(headers={"Host": "localhost"}), []
    for _ in range(ROUNDS):
        began = time.perf_counter()
        page = client.get(path).text
        times.append(time.perf_counter() - began)
        if expected not in page:
            raise RuntimeError(f"{path} does not show {expected}")
    return statistics.median(times) * 1000


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    try:
        print(f"The devlog on {build()}, with {ARTICLES:,} articles")
        for name, page in PAGES.items():
            article, taken = milliseconds("/devlog/article-1000/", "needle"), milliseconds(*page)
            report(f"{name}, {taken:.0f} ms against {article:.0f}", taken / article, TARGET)
    finally:
        drop()
    finish()


if __name__ == "__main__":
    main()
