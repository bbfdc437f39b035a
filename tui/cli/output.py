"""Results go to stdout as tables or JSON, or to CSV files; everything else goes to stderr."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import msgspec
from cyclopts import Parameter
from rich import progress
from rich.console import Console
from rich.text import Text

from datastore.files.disk import write_atomically
from datastore.files.json_text import as_json
from datastore.files.result_table import ResultTable, Style
from datastore.queries.caller import Answer
from engine.background import Progress
from engine.errors import BadInputError
from tui.cli.console import OutputConsole
from tui.cli.refusals import refuse_unread
from tui.cli.streams import notice as notice
from tui.cli.tables import tables_of
from tui.core.wording import plain

PIPED_WIDTH = 200


@Parameter(name="*", group="Output")
@dataclass(frozen=True)
class Output:
    json: bool = False
    """Print JSON in place of tables."""
    csv: Annotated[Path | None, Parameter(metavar="DIR")] = None
    """Write each table as a CSV file in this folder."""
    overwrite: bool = False
    """Let --csv replace files that are already there."""

    @property
    def is_data(self) -> bool:
        """Whether JSON or CSV was asked for, in place of print for a person to read."""
        return self.json or self.csv is not None

    def check(self, *names: str) -> None:
        """Refuses a --csv that can't take these tables. A long command asks before it begins."""
        if self.csv is None:
            return
        if self.csv.expanduser().is_file():
            raise BadInputError(f"{self.csv} is a file; --csv takes a folder")
        paths = [self.csv.expanduser() / f"{name}.csv" for name in names]
        if not self.overwrite and (there := [path for path in paths if path.exists()]):
            raise BadInputError(f"{there[0]} exists; choose another folder or add --overwrite")

    def show(
        self,
        document: Any,
        tables: Sequence[ResultTable],
        *,
        heading: Sequence[str] = (),
        details: Sequence[ResultTable] = (),
    ) -> None:
        """Print `tables`, or `document` as JSON. `details` are long tables, for CSV alone."""
        is_json = self.json
        self.check()
        refuse_unread()
        if self.csv is not None:
            self._write(self.csv.expanduser(), [*tables, *details])
        if is_json:
            text = msgspec.json.format(as_json(document)).decode()
            # JSON leaves these control characters as they are, and some terminals obey them.
            print(re.sub("[\x7f-\x9f]", lambda found: f"\\u{ord(found[0]):04x}", text))
        elif self.csv is None:
            console = OutputConsole(width=None if sys.stdout.isatty() else PIPED_WIDTH)
            for line in heading:
                console.print(Text(plain(line)))
            for table in tables:
                console.print("", Text(plain(table.title), "bold"), sep="\n")
                for index, part in enumerate(tables_of(table, console.width)):
                    console.print(*[""] * bool(index), part, sep="\n")

    def answer(self, answer: Answer) -> None:
        details = answer.details() if self.csv else ()
        self.show(answer.document, answer.tables, heading=answer.heading, details=details)

    def show_text(self, text: str, document: Any, *, name: str) -> None:
        """Print text as it is; or `document` as JSON, or the text's lines as the CSV `name`."""
        lines = text.splitlines()
        if self.is_data:
            rows = [[line] for line in lines]
            self.show(document, [ResultTable(name, name, {name: Style.TEXT}, rows)])
            return
        refuse_unread()
        for line in lines:
            print(plain(line))

    def _write(self, folder: Path, tables: Sequence[ResultTable]) -> None:
        paths = [folder / f"{table.name}.csv" for table in tables]
        self.check(*(table.name for table in tables))
        for path, table in zip(paths, tables, strict=True):
            write_atomically(path, table.as_csv())
        notice(f"Wrote {', '.join(path.name for path in paths)} in {folder}")


TABLES = Output()


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """A bar with the time left, on stderr if that is a terminal."""
    with progress.Progress(
        console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
