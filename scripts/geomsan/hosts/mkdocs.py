"""The only file that knows MkDocs. It hands over pages that are already checked and rendered."""

import logging
import re
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from jinja2 import Environment, FileSystemBytecodeCache
from mkdocs.commands.build import _build_page, _build_theme_template
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc
from mkdocs.utils import write_file
from platformdirs import user_cache_path

from geomsan.checking.pipeline import Pipeline
from geomsan.emitting.site import Site
from geomsan.model.book import Book, is_overview, is_page, nfc
from geomsan.model.fingerprints import digest
from geomsan.model.problems import SetupError

if TYPE_CHECKING:
    from geomsan.hosts.preview import Preview
    from geomsan.hosts.watcher import Watcher

log = logging.getLogger("mkdocs.plugins.geomsan")
LICENCES = "licenses.html"
# Material's script is not used, and its styles are bundled with ours.
STOCK_ASSETS = (
    "assets/stylesheets/main.",
    "assets/stylesheets/palette.",
    "assets/javascripts/bundle.",
    "assets/javascripts/lunr/",
    "assets/javascripts/workers/",
)


class NotebookFile(File):
    def is_documentation_page(self) -> bool:
        return True


def section_numbers(nav: list[Any]) -> dict[str, str]:
    """In a group whose title starts with a number, such as "2부 …", the pages are 2.1, 2.2, …"""
    numbers: dict[str, str] = {}
    for title, entries in (
        pair for group in nav if isinstance(group, dict) for pair in group.items()
    ):
        if (part := re.match(r"\d+", str(title))) and isinstance(entries, list):
            files = (next(iter(e.values())) if isinstance(e, dict) else e for e in entries)
            paths = [nfc(f"docs/{file}") for file in files if isinstance(file, str)]
            sections = [path for path in paths if is_page(path) and not is_overview(path)]
            numbers |= {path: f"{part[0]}.{n}" for n, path in enumerate(sections, 1)}
    return numbers


def fill(page: Page, site: Site) -> None:
    published = site.pages[f"docs/{page.file.src_uri}"]
    page.content, page.toc = published.html, get_toc(published.toc)
    page.meta = dict(published.meta)
    if published.toc and published.toc[0]["level"] == 1:
        page._title_from_render = published.toc[0]["name"]


class Output:
    """The folder of one build, which `serve` goes on to keep up to date."""

    def __init__(
        self, site: Site, config: MkDocsConfig, files: Files, nav: Navigation, env: Environment
    ) -> None:
        self.site, self.config, self.nav, self.env = site, config, nav, env
        self.path, self.files = Path(config.site_dir), files
        self.sources = files.documentation_pages()
        self.written_pages, self.written_files = site.pages, dict[str, bytes]()
        self.unwritten: dict[str, Callable[[], object]] = {**site.assets, LICENCES: site.notices}
        self.complete = False

    def write_asset(self, address: str) -> None:
        made = self.unwritten[address]()
        if isinstance(made, Path):
            shutil.copytree(made, self.path / address, dirs_exist_ok=True)
        else:
            self.config.extra["notices"] = made
            _build_theme_template(LICENCES, self.env, self.files, self.config, self.nav)
        del self.unwritten[address]

    def write_changes(self) -> None:
        for address in self.written_files.keys() - self.site.files.keys():
            (self.path / address).unlink()
        for address, content in self.site.files.items():
            if self.written_files.get(address) != content:
                write_file(content, str(self.path / address))
        for file in self.sources:
            path = f"docs/{file.src_uri}"
            if file.page and self.site.pages[path] != self.written_pages[path]:
                fill(file.page, self.site)
                _build_page(file.page, self.config, self.sources, self.nav, self.env)
        self.written_pages, self.written_files = self.site.pages, self.site.files
        self.complete = True


class GeomsanPlugin(BasePlugin):
    serving = is_live = False
    pipeline: Pipeline | None = None
    lock: Any = None
    watcher: "Watcher | None" = None
    preview: "Preview | None" = None
    site: Site
    output: Output

    def on_startup(self, *, command: str, dirty: bool) -> None:
        context = click.get_current_context(silent=True)
        # Without live reload MkDocs never calls `on_serve`, so nothing could be left for later.
        self.is_live = bool(context and context.params.get("livereload"))
        self.serving = command == "serve" or self.is_live

    @event_priority(100)  # before the search plugin, whose handlers it removes
    def on_config(self, config: MkDocsConfig) -> None:
        book = Book(Path(config.config_file_path).resolve().parent)
        if Path(config.docs_dir).resolve() != book.root / "docs" or not config.use_directory_urls:
            raise PluginError("geomsan needs the default `docs_dir` and `use_directory_urls`.")
        if set(config.markdown_extensions) - {"toc", "tables", "fenced_code"}:
            raise PluginError("geomsan brings its own Markdown. Delete `markdown_extensions`.")
        if not self.pipeline or self.pipeline.book != book:
            if self.pipeline:
                self.pipeline.close()
            try:
                self.pipeline = Pipeline(book)
            except SetupError as error:
                raise PluginError(str(error)) from None
        if self.serving and not self.watcher:
            from geomsan.hosts.watcher import Watcher

            self.watcher = Watcher(book)  # before the first build, so that no save is missed
        if not config.repo_url and "://" not in (config.edit_uri or ""):
            config.edit_uri = None
        config.theme.dirs.insert(
            bool(config.theme.custom_dir), str(Path(__file__).with_name("theme"))
        )
        # Listing `search` turns the search on. Its dialog and its index are ours.
        if stock := config.plugins.get("material/search"):
            for handlers in config.plugins.events.values():
                handlers[:] = [h for h in handlers if getattr(h, "__self__", None) is not stock]

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """A build empties its folder first, so another one into the same folder has to wait."""
        assert self.pipeline
        if not self.serving:
            from filelock import FileLock

            self.lock = FileLock(
                self.pipeline.cache.folder.with_name(f"{digest(config.site_dir)}.lock")
            )
            self.lock.acquire()

    def on_files(self, files: Files, *, config: MkDocsConfig) -> None:
        assert self.pipeline
        for file in [
            f for f in files if f.src_uri.endswith(".ipynb") and is_page(f"docs/{f.src_uri}")
        ]:
            files.remove(file)
            page = NotebookFile(
                file.src_uri, file.src_dir, file.dest_dir, True, inclusion=file.inclusion
            )
            files.append(page)
        paths = [f"docs/{file.src_uri}" for file in files.documentation_pages()]
        self.pipeline.section_numbers = section_numbers(config.nav or [])
        try:
            urls = config.site_url or "", config.repo_url or ""
            self.site = Site(self.pipeline, paths, *urls, lazily=self.is_live)
        except SetupError as error:
            raise PluginError(str(error)) from None
        self.report()
        for file in [file for file in files if file.src_uri.startswith(STOCK_ASSETS)]:
            files.remove(file)
        for file in files:
            file.dest_uri = nfc(file.dest_uri)  # links are composed, whatever the file's name
        config.extra.update(self.site.extra)

    def report(self) -> None:
        if self.site.problems:
            report = "\n\n".join(["The text and the code disagree.", *map(str, self.site.problems)])
            if not self.serving:
                raise PluginError(report)
            log.info(report)  # a warning would stop a strict server

    def on_page_read_source(self, *, page: Page, config: MkDocsConfig) -> str:
        return ""

    def on_page_markdown(
        self, markdown: str, *, page: Page, config: MkDocsConfig, files: Files
    ) -> None:
        page.render = lambda config, files: fill(page, self.site)  # type: ignore[method-assign]

    def on_nav(self, nav: Navigation, *, config: MkDocsConfig, files: Files) -> None:
        self.nav = nav

    def on_env(self, env: Environment, *, config: MkDocsConfig, files: Files) -> None:
        compiled = user_cache_path("geomsan-templates", ensure_exists=True)
        env.trim_blocks = env.lstrip_blocks = True  # no blank line for each tag of a template
        env.bytecode_cache = FileSystemBytecodeCache(str(compiled), "trimmed-%s")
        self.output = Output(self.site, config, files, self.nav, env)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self.output.write_changes()
        for address in () if self.is_live else list(self.output.unwritten):
            self.output.write_asset(address)

    def on_serve(
        self, server: LiveReloadServer, *, config: MkDocsConfig, builder: Callable[[], None]
    ) -> None:
        """MkDocs polls twice a second and rebuilds every page. We redo just what a save changed."""
        from geomsan.hosts.preview import Preview

        assert self.pipeline and self.watcher
        watcher = self.watcher
        preview = self.preview = Preview(self.pipeline, watcher, lambda: self.output, self.report)

        def notify() -> None:
            with server._rebuild_cond:
                server._want_rebuild = True
                server._rebuild_cond.notify_all()

        server.unwatch(config.docs_dir)
        server.builder, server.build_delay = lambda: preview.rebuild(builder), 0
        server.set_app(preview.before(server.serve_request, server.mount_path))
        watcher.start(notify)
        preview.start()

    def on_shutdown(self) -> None:
        if self.lock:
            self.lock.release()
        if self.preview:
            self.preview.stop()
        if self.pipeline:
            self.pipeline.close()
            self.pipeline = None
