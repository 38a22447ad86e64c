"""Where a Jekyll or Hugo site keeps its posts, pictures and settings."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, tzinfo
from pathlib import Path
from urllib.parse import unquote, urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from . import front_matter

__all__: list[str] = []

MARKDOWN = (".md", ".markdown", ".mdown", ".mkd", ".mkdn")
_OTHER_WRITING = (".html", ".htm", ".textile", ".adoc", ".rst", ".org", ".mdx", ".rmd")
_CONFIGS = ("_config.yml", "_config.yaml", "hugo.toml", "hugo.yaml", "config.toml", "config.yaml")
_NOT_WRITING = {
    *("_site", "_layouts", "_includes", "_sass", "__MACOSX", "node_modules", "vendor"),
    *("archetypes", "layouts", "public", "resources", "themes"),
}


class Source:
    """The folder may be a whole site, or only its posts. Nothing outside the site is read."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.root = _root_of(folder)
        self.config = front_matter.Settings({})
        self.zone: tzinfo = UTC
        self.problem = ""
        for path in filter(Path.is_file, (self.root / name for name in _CONFIGS)):
            try:
                text = path.read_text(encoding="utf-8-sig")
                self.config = front_matter.parse(text, is_toml=path.suffix == ".toml")
                self.zone = ZoneInfo(self.config.text("timezone") or "UTC")
            except (OSError, ValueError, ZoneInfoNotFoundError) as error:
                self.problem = f"{path.name}: times with no zone are taken as UTC, since: {error}"
            break
        self.is_jekyll = (self.root / "_posts").is_dir()
        content = self.root / "content"
        self.has_sections = any(each.stem != "index" for each in content.glob("*/*.md")) or any(
            content.glob("*/*/*.md")
        )

    def files(self) -> Iterator[Path]:
        """All that may be a post or a page, in a steady order."""
        content = self.folder / "content"
        start = content if content.is_dir() and not self.is_jekyll else self.folder
        for parent, folders, names in os.walk(start):
            unwanted = _NOT_WRITING if Path(parent) == self.root else ()
            folders[:] = sorted(each for each in folders if each[0] != "." and each not in unwanted)
            for path in (Path(parent, name) for name in sorted(names) if name[0] != "."):
                among_posts = {"_posts", "_drafts", "content", "posts"} & set(self.parts(path))
                if path.suffix.lower() in MARKDOWN + (_OTHER_WRITING if among_posts else ()):
                    yield path

    def parts(self, path: Path) -> tuple[str, ...]:
        return path.relative_to(self.root).parts

    def holds(self, path: Path) -> bool:
        with suppress(OSError, ValueError, RuntimeError):
            return path.resolve().is_relative_to(self.root) and path.is_file()
        return False

    def own_path(self, address: str) -> str | None:
        """The path in an address of the old site. None for an address of any other."""
        with suppress(ValueError):
            url = urlsplit(address)
            home = urlsplit(self.config.text("url") + self.config.text("baseurl"))
            if (url.scheme or url.netloc) and not (url.netloc and url.netloc == home.netloc):
                return None
            path, base = unquote(url.path).replace("\\", "/"), home.path.rstrip("/")
            return path.removeprefix(base) if path.startswith(f"{base}/") else path
        return None

    def file_at(self, path: str, post: Path) -> Path | None:
        """The file that a post means by this path."""
        sites = [self.root / name for name in ("", "static", "assets", "content")]
        places = [post.parent, post.with_suffix(""), *sites]
        found = [place / path.lstrip("/") for place in (sites if path[:1] == "/" else places)]
        # A relative address starts from the published page, which lies deeper than its file.
        found += [place / path.lstrip("./") for place in places]
        return next(filter(self.holds, found), None)


def _root_of(folder: Path) -> Path:
    if any((folder / name).exists() for name in (*_CONFIGS, "_posts", "content")):
        return folder
    for each in [folder, *folder.parents][:3]:
        if each.name in ("_posts", "_drafts", "content"):
            return each.parent
    return folder
