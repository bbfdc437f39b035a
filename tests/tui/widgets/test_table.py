import asyncio

from textual.app import App

from datastore.files.result_table import ResultTable, Style
from tui.widgets.table import Table

SHEET = ResultTable(
    "hitters",
    "Hitters",
    {"Name": Style.TEXT, "PA": Style.WHOLE, "AVG": Style.RATE, "K%": Style.PERCENT},
    [(f"[b]Man\x1b{number}", 1000 + number, 0.3, 0.25) for number in range(30)],
)


class TableApp(App):
    def compose(self):
        yield Table()

    def on_mount(self):
        self.query_one(Table).show(SHEET, minor=["PA"])

    def rows(self):
        return [line.plain.split() for line in self.query_one(Table).lines()]


async def test_minor_columns_go_first_and_names_stay_text():
    async with TableApp().run_test(size=(40, 6)) as pilot:
        assert pilot.app.rows()[1] == ["▸[b]Man", "0", "1,000", ".300", "25.0"]
        await pilot.resize_terminal(23, 6)
        async with asyncio.timeout(60):
            while pilot.app.query_one(Table).size.width > 23:
                await pilot.pause()
        assert pilot.app.rows()[0] == ["Name", "AVG", "K%"]


async def test_the_cursor_stays_in_view_under_the_headings():
    async with TableApp().run_test(size=(40, 6)) as pilot:
        await pilot.press("end")
        assert pilot.app.rows()[-1][:2] == ["▸[b]Man", "29"]
        await pilot.press("pageup")
        assert [row[:2] for row in pilot.app.rows()[:2]] == [["Name", "PA"], ["▸[b]Man", "19"]]
        await pilot.click(offset=(5, 3))
        assert pilot.app.query_one(Table).cursor == 21
