from datastore.clubs.team_years import find_club
from datastore.files.preferences import preferences_path, read_preferences
from datastore.files.result_table import ResultTable, Style
from tui.app.keymap import DEFAULTS, Keymap
from tui.cli.library import user_library
from tui.cli.output import TABLES, Output


def command(*, output: Output = TABLES) -> None:
    """Check settings.toml, and list the app's settings and every key by its name."""
    chosen, club = read_preferences(), None
    keys = Keymap(chosen.keys).keys
    if chosen.club:
        library = user_library()
        club = find_club(library, chosen.club, library.default_year())
    document = {"theme": chosen.theme, "hide_scores": chosen.hide_scores, "club": club}
    values = [
        [name, str(value).lower() if name != "club" else value] for name, value in document.items()
    ]
    rows = [[name, " ".join(keys[name]), " ".join(usual)] for name, usual in DEFAULTS.items()]
    tables = [
        ResultTable("settings", "Settings", dict.fromkeys(("Name", "Value"), Style.TEXT), values),
        ResultTable("keys", "[keys]", dict.fromkeys(("Name", "Keys", "Default"), Style.TEXT), rows),
    ]
    output.show(document | {"keys": keys}, tables, heading=[f"From {preferences_path()}"])
