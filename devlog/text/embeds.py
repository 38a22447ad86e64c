"""Videos and games from other sites. What is stored is a link, and the page makes it a card."""

import re
from html import unescape
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from django.conf import settings
from django.template.loader import render_to_string
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

__all__: list[str] = []

_LINE = re.compile(r"::\s*embed\b[:\s]*<?(?P<address>[^\s>]*)>?\s*(?P<title>.*)", re.IGNORECASE)
# The code that these sites hand out under "Share" or "Embed".
_PASTED = re.compile(r"""<iframe\b[^>]*?\ssrc=["']([^"']+)["'].*</iframe>""", re.IGNORECASE)
_PASTED_TITLE = re.compile(r'\stitle="([^"]*)"|<a [^>]*>([^<]*)</a>')
# No text can forge this, since `<` is always escaped.
_STORED = re.compile(r'<p class="embed"[^>]*><a href="([^"]*)">([^<]*)</a></p>')
# Only what may stand in a Content-Security-Policy.
_ORIGIN = re.compile(r"https?://[a-z0-9.-]+(:\d{1,5})?")

_YOUTUBE = re.compile(
    r"(?:youtu\.be|(?:www\.|m\.)?youtube(?:-nocookie)?\.com/(?:embed|shorts|live))/([\w-]{11})/?"
)
_VIMEO = re.compile(r"(?:(?:www\.)?vimeo\.com|player\.vimeo\.com/video)/(\d+)(?:/(\w+))?/?")
_ITCH = re.compile(r"itch\.io/embed(-upload)?/\d+/?")
# Anyone can run PeerTube, so it is known by the form of its addresses.
_PEERTUBE = re.compile(r"/(?:w|videos/watch|videos/embed)/([0-9a-f-]{36}|[0-9A-Za-z]{22})/?")


class Frame(NamedTuple):
    origin: str
    path: str


def frame_for(address: str) -> Frame | None:
    """Where the player for this address is, if the site may show it."""
    try:
        url = urlsplit(address)
    except ValueError:
        return None
    host = url.netloc.lower()
    origin = f"{url.scheme}://{host}"
    if not _ORIGIN.fullmatch(origin):
        return None
    query = {name: values[0] for name, values in parse_qs(url.query).items()}
    place = host + url.path
    if re.fullmatch(r"(www\.|m\.)?youtube\.com/watch/?", place):
        place = f"youtu.be/{query.get('v')}"
    if found := _YOUTUBE.fullmatch(place):
        start = _seconds(query.get("t") or query.get("start", ""))
        path = f"/embed/{found[1]}?autoplay=1" + (f"&start={start}" if start else "")
        return Frame("https://www.youtube-nocookie.com", path)
    if found := _VIMEO.fullmatch(place):
        unlisted = found[2] or query.get("h", "")
        path = f"/video/{found[1]}?autoplay=1&dnt=1" + (unlisted.isalnum() * f"&h={unlisted}")
        return Frame("https://player.vimeo.com", path)
    listed = origin in settings.EMBED_ORIGINS
    if (found := _PEERTUBE.fullmatch(url.path)) and (listed or url.scheme == "https"):
        # Without p2p=0, other viewers would learn the reader's address.
        start = _seconds(query.get("start", ""))
        return Frame(origin, f"/videos/embed/{found[1]}?autoplay=1&p2p=0&start={start}")
    if listed or (url.scheme == "https" and _ITCH.fullmatch(place)):
        return Frame(origin, address[len(origin) :])
    return None


def problem_with(address: str) -> str:
    """Why the site cannot embed this, for the owner. Empty if it can."""
    if frame_for(address):
        return ""
    if ".itch.io" in address:
        return (
            "itch.io lets other sites play a game only from an address such as "
            "https://itch.io/embed-upload/123. Find it under Distribute → Embed game."
        )
    return (
        f"“{address[:80]}” cannot be embedded. Give the whole address of one video on YouTube, "
        "Vimeo or PeerTube, of a game on itch.io, or of a page on a host in CLEARFIELD_EMBED_HOSTS."
    )


def line(state: StateBlock, number: int, last: int, silent: bool) -> bool:
    """The Markdown rule: `::embed ADDRESS Title`, or a player's own code pasted on a line."""
    text = state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]].rstrip()
    if state.is_code_block(number) or not (found := _asked_for(text)):
        return False
    if not silent:
        address, title = found
        address = state.md.normalizeLink(address)
        # An address that is no link, such as javascript:, leads nowhere.
        link = address if re.match("https?://", address, re.IGNORECASE) else ""
        opening = state.push("embed_open", "p", 1)
        opening.attrs, opening.meta = {"class": "embed"}, {"address": address}
        state.push("inline", "", 0).children = [
            Token("embed_link_open", "a", 1, attrs={"href": link}),
            Token("text", "", 0, content=title or address),
            Token("embed_link_close", "a", -1),
        ]
        state.push("embed_close", "p", -1)
        state.line = number + 1
    return True


def as_cards(html: str, language: str) -> tuple[str, list[str]]:
    """The HTML with a card for each embed that is still allowed, and their frames' origins."""
    origins: set[str] = set()

    def card(stored: re.Match[str]) -> str:
        address, title = unescape(stored[1]), unescape(stored[2])
        if not (frame := frame_for(address)):
            return stored[0]
        origins.add(frame.origin)
        context = {
            "address": address,
            "frame": "".join(frame),
            "title": "" if title == address else title,
            "host": urlsplit(address).netloc.removeprefix("www."),
            "language": language,
        }
        return render_to_string("devlog/embed.html", context)

    return _STORED.sub(card, html), sorted(origins)


def _asked_for(text: str) -> tuple[str, str] | None:
    if found := _LINE.fullmatch(text):
        return found["address"], found["title"]
    if found := _PASTED.fullmatch(text):
        address = re.sub("^//", "https://", unescape(found[1]))
        title = _PASTED_TITLE.search(text)
        if frame_for(address):
            return address, unescape(title[1] or title[2] or "") if title else ""
    return None


def _seconds(time: str) -> int:
    """From 90, 90s or 1m30s."""
    parts = re.fullmatch(r"(?:(\d{1,3})h)?(?:(\d{1,4})m)?(?:(\d{1,6})s?)?", time)
    hours, minutes, seconds = map(int, parts.groups("0")) if parts else (0, 0, 0)
    return (hours * 60 + minutes) * 60 + seconds
