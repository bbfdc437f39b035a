from dataclasses import replace
from typing import Annotated

from cyclopts import Parameter, validators

from datastore.analysis.validation.comparison import REPLAYS, validate
from datastore.reports.validation import validation_heading, validation_tables
from engine.errors import BadInputError
from tui.cli.library import user_library
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output, progress_bar
from tui.cli.refusals import refuse

MOST_REPLAYS = 10_000


async def command(
    *,
    every: Annotated[int, Parameter(validator=validators.Number(gte=1), metavar="N")] = 1,
    options: Options = DEFAULT_OPTIONS,
    output: Output = TABLES,
) -> None:
    """Replay each real game of a season --games times (200), and compare with what happened.

    Args:
        every: Replay only one game in this many, for a quicker look.
    """
    refuse("validate plays real games in their parks", scenario=options.scenario, park=options.park)
    output.check("share_of_games")
    library = user_library()
    settings = options.settings(library)
    if options.games is None:
        settings = replace(settings, games=REPLAYS)
    if settings.games > MOST_REPLAYS:
        raise BadInputError(f"validate replays each game at most {MOST_REPLAYS:,} times")
    with progress_bar("Replaying") as progress:
        found = await validate(
            library, settings, every=every, threads=options.threads, progress=progress
        )
    output.show(found, validation_tables(found), heading=validation_heading(found))
