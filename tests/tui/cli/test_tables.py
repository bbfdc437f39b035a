import pytest
from rich.console import Console

from datastore.files.result_table import ResultTable, Style
from tui.cli.tables import tables_of


def printed(table, width):
    console = Console(width=width)
    with console.capture() as captured:
        console.print(*tables_of(table, width))
    return captured.get()


@pytest.mark.parametrize(("width", "parts"), [(200, 1), (110, 1), (80, 2), (50, 3)])
def test_a_wide_table_goes_on_below_with_every_name_and_figure_whole(width, parts):
    figures = [10 + column + 0.25 for column in range(14)]
    columns = {"Batter": Style.TEXT} | {f"C{column}": Style.HUNDREDTHS for column in range(14)}
    text = printed(ResultTable("", "", columns, [["Alexander Canario", *figures]]), width)
    assert text.count("Alexander Canario") == parts
    assert [float(word) for word in text.split() if "." in word] == figures


def test_prose_wraps_in_its_column():
    table = ResultTable(
        "", "", {"Inning": Style.TEXT, "Play": Style.TEXT}, [["Top 1", "word " * 40]]
    )
    text = printed(table, 80)
    assert (text.count("Top 1"), text.count("word")) == (1, 40)
