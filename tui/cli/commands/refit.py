from datastore.files.result_table import ResultTable, Style
from datastore.pipeline.refit import refit, restore
from tui.cli.output import TABLES, Output, notice


def command(*models: str, restore_bundled: bool = False, output: Output = TABLES) -> None:
    """Fit the hook and the other models again, from your stored game logs.

    A model is refitted only from at least as much data as the bundled one saw.

    Args:
        models: Which ones, such as hook. Default: all that there is data for.
        restore_bundled: Delete your fits instead, so that the bundled ones are used.
    """
    verb = "restored" if restore_bundled else "refitted"
    changed = restore(models) if restore_bundled else refit(models, notice)
    rows = [[name] for name in changed]
    title = f"Models {verb}" if changed else f"No models {verb}"
    output.show({verb: changed}, [ResultTable("models", title, {"Model": Style.TEXT}, rows)])
