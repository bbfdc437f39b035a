"""The Data tab's questions."""

from datetime import date

from datastore.files.numbers import whole_number
from datastore.files.result_table import Style
from datastore.files.wording import capitalised
from datastore.pipeline.inventory import Holding
from datastore.sources.availability import Source, check_year, usual_source
from engine.errors import BadInputError
from tui.screens.dialog import Confirm, Prompt
from tui.screens.picker import Picker

SOURCES = [
    (Source.MLB, ["MLB", "game by game, in minutes; pitch tracking from 2015"]),
    (Source.RETROSHEET, ["Retrosheet", "one small file; finished seasons only, no tracking"]),
]


def year_prompt() -> Prompt[int]:
    def read(text: str) -> int:
        year = whole_number(text, "the year", like="1998")
        check_year(year, date.today())
        return year

    return Prompt("Download which season?", read, note="A year, such as 1998.")


def source_picker(year: int) -> Picker[Source]:
    columns = dict.fromkeys(["Source", "What you get"], Style.TEXT)
    return Picker.among(f"Download {year} from", columns, SOURCES, current=usual_source(year))


def path_prompt() -> Prompt[str]:
    def read(text: str) -> str:
        # A path dropped on a terminal, or copied on Windows, comes in quotes.
        if path := text.strip("'\""):
            return path
        raise BadInputError("type the path of a file or a folder")

    note = (
        "A zip, file or folder on the machine that runs benchcoach: Retrosheet's event files, "
        "Baseball Savant CSVs or saved Stats API feeds."
    )
    return Prompt("Import from", read, note=note)


def removal(held: Holding) -> Confirm:
    after = "The bundled one takes its place." if held.bundled else "Saved scenarios are kept."
    return Confirm(
        f"Remove {held.year}?",
        f"This deletes your copy of {held.year} and any games downloaded for it. {after}",
    )


def replacement(loss: str) -> Confirm:
    return Confirm("Replace it anyway?", f"{capitalised(loss)}. It has not been changed yet.")
