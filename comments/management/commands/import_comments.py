import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import nullcontext
from tempfile import TemporaryFile
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import IntegrityError
from django.template.defaultfilters import pluralize

from clearfield.hooks import threads
from comments import orphans
from comments.importing import files, loading, planning
from comments.importing.arrivals import BadArchive, Contents

_RUN_AGAIN = "What was loaded stays. Run the same command again to load the rest."


class Command(BaseCommand):
    help = (
        "Load comments from a file made by export_comments, Disqus (XML) or WordPress (WXR). "
        "A damaged file loads nothing, and no comment is ever loaded twice."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="- for standard input")
        parser.add_argument(
            "--into",
            default="",
            metavar="THREAD_KEY",
            help="the thread, such as game:1, for comments whose page cannot be matched",
        )
        parser.add_argument(
            "--owner",
            action="append",
            default=[],
            metavar="AUTHOR",
            help="your mail address, user name or name on Disqus or WordPress, whose comments get "
            "the Owner badge; may be given more than once",
        )
        parser.add_argument("--dry-run", action="store_true", help="report, and change nothing")

    def handle(
        self, *args: Any, file: str, into: str = "", dry_run: bool = False, **options: Any
    ) -> None:
        if into and not threads.page_for(into):
            raise CommandError(f"No page has the thread {into!r}. A key looks like game:1.")
        with TemporaryFile() as spool:
            contents = Contents(spool, owners=options.get("owner", ()))
            _read(file, contents, into)
            plan = planning.plan(contents) if dry_run else _load(contents)
        for line in _report(plan, dry_run):
            self.stdout.write(line)
        if contents.owners:
            self.stdout.write(f"By the owner: {_comments(len(plan.by_owner))}.")
        if contents.bad_dates:
            self.stdout.write("\n".join(contents.bad_dates))
            self.stdout.write("Write each date as 2020-12-31T23:59:00Z, and run this again.")
        if keys := orphans.waiting_for_a_page(contents.closed):
            self.stdout.write(
                f"No page here carries {', '.join(keys)}. Load those pages with loaddata: "
                "one that is written afresh starts with no comments."
            )


def _read(file: str, contents: Contents, into: str) -> None:
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else open(file, "rb") as opened:
            files.read(opened, contents, into)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
    except BadArchive as error:
        raise CommandError(f"{error} Nothing was loaded.") from error


def _load(contents: Contents) -> planning.Plan:
    try:
        return loading.load(contents)
    except IntegrityError as error:
        cause = "Another import, or a deletion, changed the comments meanwhile."
        raise CommandError(f"{cause} {_RUN_AGAIN}") from error
    except KeyboardInterrupt as error:
        raise CommandError(f"Interrupted. {_RUN_AGAIN}", returncode=130) from error


def _report(plan: planning.Plan, dry_run: bool) -> Iterator[str]:
    if dry_run:
        yield "This is a dry run: nothing was changed."
    verb = "Would load" if dry_run else "Loaded"
    here = f"{plan.already_here:,} {pluralize(plan.already_here, 'was,were')} already here"
    yield f"{verb} {_comments(plan.loaded)}; {here}."
    if plan.held:
        yield f"Held for review: {plan.held:,} of them."
    if plan.skipped:
        reasons = ", ".join(f"{count:,} {why}" for why, count in sorted(plan.skipped.items()))
        yield f"Skipped {plan.skipped.total():,}: {reasons}."
    if plan.unplaced:
        yield f"Could not place {_comments(plan.unplaced.total())}, since no article matches:"
        for page, count in plan.unplaced.most_common():
            yield f"{count:8,}  {''.join(filter(str.isprintable, page))}"
        yield "Give an article that slug, or choose a thread with --into, and run this again."


def _comments(count: int) -> str:
    return f"{count:,} comment{pluralize(count)}"
