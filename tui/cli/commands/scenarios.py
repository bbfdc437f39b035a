import tomllib
from typing import Annotated, Literal

from cyclopts import Parameter

from datastore.scenarios import codes
from datastore.scenarios.exports import tables_of
from datastore.scenarios.opening import open_scenario
from datastore.scenarios.saved import Saved, listing, save, saved_as, saved_scenarios
from datastore.scenarios.writing import to_toml
from engine.errors import BadInputError
from tui.cli.library import user_library
from tui.cli.output import TABLES, Output, notice
from tui.cli.refusals import refuse


def command(
    action: Literal["list", "show", "code", "save", "results", "delete"] = "list",
    scenario: str | None = None,
    /,
    *,
    name: Annotated[str | None, Parameter(name="--as")] = None,
    output: Output = TABLES,
) -> None:
    """List, show, share, save and delete scenarios.

    Args:
        action: show prints its TOML; code, a line that others can paste; results, those saved
            with it in the app.
        scenario: A saved name, a TOML file, a code, or "last" for the app's.
        name: The name to save it under.
    """
    library = user_library()
    if action != "save":
        refuse(f"`scenarios {action}` saves nothing", as_=name)
    if action in ("save", "delete"):
        refuse(f"`scenarios {action}` has no table", csv=output.csv)
    if action == "delete":
        refuse("`scenarios delete` writes nothing", overwrite=output.overwrite)
    if action == "list" and scenario is not None:
        raise BadInputError(f"`scenarios list` takes no name; try `scenarios show {scenario}`")
    if action == "list":
        table = listing(library, saved_scenarios())
        if not table.rows:
            notice("Nothing is saved yet; press s in the app, or use `benchcoach scenarios save`.")
        output.show(table.lower_records(), [table] if table.rows else [])
    elif scenario is None:
        raise BadInputError(f"say which scenario: benchcoach scenarios {action} NAME")
    elif action == "show":
        toml = to_toml(library, open_scenario(library, scenario))
        output.show_text(toml, tomllib.loads(toml), name="scenario")
    elif action == "code":
        code = codes.encode(open_scenario(library, scenario))
        output.show_text(code, {"code": code}, name="code")
    elif action == "save":
        if name is None:
            raise BadInputError("give it a name with --as NAME")
        saved = save(library, name, open_scenario(library, scenario), overwrite=output.overwrite)
        notice(f"Saved {saved.path}")
        output.show({"saved": saved.name, "path": str(saved.path)}, [])
    elif action == "results":
        _show_results(_saved(scenario), output)
    else:
        _saved(scenario).delete()
        notice(f"Deleted {scenario}")
        output.show({"deleted": scenario}, [])


def _saved(name: str) -> Saved:
    if saved := saved_as(name):
        return saved
    raise BadInputError(f"no saved scenario {name!r}; `benchcoach scenarios` lists them")


def _show_results(saved: Saved, output: Output) -> None:
    results = saved.results()
    tables = results.tables()
    output.show(tables_of(tables), tables, heading=[results.basis])
