"""The manual's pages, read in the app, and the About box with the data notices."""

import re
from pathlib import Path

from rich.markdown import Markdown
from rich.text import Text
from rich.theme import Theme
from textual.app import ComposeResult

from datastore.files.result_table import Style
from datastore.sources.notices import NOTICES
from tui.core.themes import Ink
from tui.screens.dialog import Dialog, Report, Scroller
from tui.screens.picker import Picker
from tui.widgets.drawing import Drawing, rendered

# The guide, then the tabs' pages in the tabs' order; the rest follow by name.
FIRST_PAGES = (
    *("guide", "pitching", "optimizer", "games", "watch", "data", "real-games", "seasons"),
    *("players", "clubs", "situations", "prices", "model", "effects"),
)
_LINK_TO_PAGE = re.compile(r"\[([^]]+)]\((?!http)[^)]*\)")
_PAGE_THEME = Theme(
    {f"markdown.h{level}": Ink.FIGURE if level < 3 else Ink.STRONG for level in range(1, 5)}
    | dict.fromkeys(("markdown.code", "markdown.link", "markdown.link_url"), "cyan")
    | {"markdown.table.border": Ink.FAINT, "markdown.table.header": Ink.MUTED}
)


def pages() -> list[Path]:
    """List the manual's pages: inside this package in a wheel, beside it in a checkout."""
    package = Path(__file__).parents[1]
    folder = package / "docs" if (package / "docs").is_dir() else package.parent / "docs"
    order = {name: place for place, name in enumerate(FIRST_PAGES)}
    return sorted(folder.glob("*.md"), key=lambda page: (order.get(page.stem, len(order)), page))


def contents() -> Picker[Path]:
    def row(page: Path) -> tuple[str, str]:
        lines = page.read_text(encoding="utf-8").splitlines()
        sections = [line.removeprefix("## ") for line in lines if line.startswith("## ")]
        return lines[0].lstrip("# "), ", ".join(sections).replace("`", "")

    columns = {"Page": Style.TEXT, "Sections": Style.TEXT}
    choices = [(page, row(page)) for page in pages()]
    return Picker.among("Manual", columns, choices).add_class("-wide")


class Page(Dialog[None]):
    def __init__(self, path: Path) -> None:
        title, _, self._text = path.read_text(encoding="utf-8").partition("\n")
        super().__init__(title.lstrip("# "), large=True)
        self._page = Drawing()

    def content(self) -> ComposeResult:
        yield Scroller(self._page)

    def on_mount(self) -> None:
        code_theme = "ansi_light"  # the one that keeps to the theme's eight hues
        page = Markdown(
            _LINK_TO_PAGE.sub(r"\1", self._text), code_theme=code_theme, hyperlinks=False
        )
        self._page.show(lambda width, _: rendered(page, width, _PAGE_THEME))


def about() -> Report:
    parts: list[str | Text] = ["An MLB simulator for the terminal. Its code is MIT-licensed."]
    for source, notice in NOTICES.items():
        parts += ["", Text(source, Ink.FIGURE), notice]
    return Report("About benchcoach", *parts)
