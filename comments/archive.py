"""All comments as one JSON document, and back. docs/comments.md describes the format."""

from collections import defaultdict
from datetime import datetime
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import connection, models, transaction
from django.utils import timezone

from . import markup, store
from .models import LONGEST_BODY, Block, Comment, Policy, Report, Thread

Row = TypeVar("Row", bound=models.Model)

FORMAT, VERSION = "clearfield-comments", 1
# HTML, counts and placeholders are left out: loading works them out again.
FIELDS: dict[type[models.Model], tuple[str, ...]] = {
    Thread: ("key", "closed"),
    Comment: (
        *("id", "thread", "parent", "name", "body", "by_owner", "status", "held_because"),
        *("approved", "created", "edited", "visitor", "address", "receipt"),
    ),
    Report: ("comment", "visitor", "settled", "created"),
    Block: ("visitor", "address", "address_seen", "comment", "created"),
}


class BadArchive(Exception):
    pass


@transaction.atomic
def dump() -> dict[str, Any]:
    # Writers wait, so that no reply is exported without the comment that it answers.
    list(Thread.objects.select_for_update().order_by("key"))
    return {
        "format": FORMAT,
        "version": VERSION,
        "hold_all": Policy.objects.filter(hold_all=True).exists(),
        **{_section(model): _dumped(model) for model in FIELDS},
    }


@transaction.atomic
def load(archive: Any) -> tuple[int, int]:
    """Add all that is missing, or nothing. Returns how many comments were added and skipped."""
    if not isinstance(archive, dict) or archive.get("format") != FORMAT:
        raise BadArchive("This is not a file made by export_comments.")
    if archive.get("version") != VERSION:
        raise BadArchive(f"The file is version {archive.get('version')!r}; this reads {VERSION}.")
    for thread in _rows(archive, Thread):
        Thread.objects.get_or_create(key=thread.key, defaults={"closed": thread.closed})
    threads = {row.key: row for row in Thread.objects.select_for_update().order_by("key")}
    comments = _rows(archive, Comment)
    added = _add_comments(comments, threads)
    ids = {comment.pk for comment in comments}
    reports, blocks = _rows(archive, Report), _rows(archive, Block)
    named = {row.comment_id for row in reports} | {
        row.comment_id for row in blocks if row.comment_id
    }
    if named - ids:
        raise BadArchive("A report or a block names a comment that is not in the file.")
    Report.objects.bulk_create(reports, ignore_conflicts=True)
    Block.objects.bulk_create(blocks, ignore_conflicts=True)
    if archive.get("hold_all") is True:
        Policy.objects.update_or_create(pk=1, defaults={"hold_all": True})
    roots = defaultdict(set)
    for comment in added:
        roots[comment.thread_id].add(comment.root)
    for key in roots:
        store.settle(threads[key], roots[key])
    if added:
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), [Comment]):
                cursor.execute(statement)
    return len(added), len(comments) - len(added)


def _add_comments(comments: list[Comment], threads: dict[str, Thread]) -> list[Comment]:
    """Ids are kept, because links to comments hold them."""
    known = {row.pk: row for row in Comment.objects.only("thread", "root", "created")}
    added = []
    for comment in sorted(comments, key=lambda comment: comment.pk or 0):
        if here := known.get(comment.pk):
            if (here.thread_id, here.created) != (comment.thread_id, comment.created):
                raise BadArchive(f"This site already has another comment with id {comment.pk}.")
            continue
        parent = known.get(comment.parent_id or 0)
        if not comment.pk or comment.pk < 0 or comment.thread_id not in threads:
            raise BadArchive(f"{comment} needs an id above 0, and a thread that is in the file.")
        if comment.parent_id is not None and not (
            parent and parent.pk < comment.pk and parent.thread_id == comment.thread_id
        ):
            raise BadArchive(f"{comment} answers no earlier comment of its thread.")
        if len(comment.body) > LONGEST_BODY:
            raise BadArchive(f"{comment} is longer than {LONGEST_BODY:,} characters.")
        rendered = markup.render(comment.body)
        comment.html, comment.root = rendered.html, parent.root if parent else comment.pk
        comment.save(force_insert=True)
        store.note_links(comment, rendered.links)
        known[comment.pk] = comment
        added.append(comment)
    return added


def _section(model: type[models.Model]) -> str:
    return f"{model._meta.model_name}s"


def _dumped(model: type[models.Model]) -> list[dict[str, Any]]:
    # Not Django's JSON encoder, which cuts times to the millisecond.
    return [
        {
            name: item.isoformat() if isinstance(item, datetime) else item
            for name, item in row.items()
        }
        for row in model._default_manager.order_by("pk").values(*FIELDS[model])
    ]


def _rows(archive: dict[str, Any], model: type[Row]) -> list[Row]:
    section = _section(model)
    if not isinstance(archive.get(section), list):
        raise BadArchive(f'The file has no list of "{section}".')
    fields = [field for field in model._meta.fields if field.name in FIELDS[model]]
    rows = []
    for place, item in enumerate(archive[section], 1):
        values = {}
        for field in fields:
            where = f'Entry {place} of "{section}"'
            if not isinstance(item, dict) or field.name not in item:
                raise BadArchive(f'{where} has no "{field.name}".')
            try:
                values[field.attname] = _value(field, item[field.name])
            except (ValidationError, TypeError, ValueError, OverflowError) as error:
                reason = " ".join(getattr(error, "messages", ["It is of the wrong kind."]))
                raise BadArchive(f'{where} has a bad "{field.name}". {reason}') from error
        rows.append(model(**values))
    return rows


def _value(field: "models.Field[Any, Any]", raw: Any) -> Any:
    if raw is None:
        if field.null:
            return None
        raise ValidationError("It cannot be null.")
    if isinstance(raw, str) and b"\0" in raw.encode():
        raise ValidationError("It holds a NUL character.")
    if isinstance(field, models.ForeignKey):
        field = field.target_field
    value = field.clean(raw, None)
    if isinstance(value, datetime) and timezone.is_naive(value):
        raise ValidationError("The time has no offset from UTC.")
    return value
