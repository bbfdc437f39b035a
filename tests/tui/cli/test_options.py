"""Every command honours an option or refuses it. New commands are found and tried too."""

import inspect
import pkgutil
from dataclasses import fields
from importlib import import_module

import pytest
from cyclopts import App

from datastore.files.numbers import whole_number
from engine.errors import BadInputError
from tests.support.command import benchcoach
from tests.support.feeds import ScriptedFeed
from tests.support.services import feed_path, services  # noqa: F401
from tui.cli import commands
from tui.cli.commands import league
from tui.cli.options import DEFAULT_OPTIONS, Options
from tui.cli.output import TABLES, Output
from tui.cli.summaries import SUMMARIES

COMMANDS = {
    each.name.rstrip("_"): import_module(f"{commands.__name__}.{each.name}").command
    for each in pkgutil.iter_modules(commands.__path__)
    if each.name != "league"
} | {f"league {each.__name__}": each for each in (league.play, league.show)}
# The quickest run of each command that takes the model's options.
QUICK = {
    "decide": "PIT DET --inning b9 --count 1-1 --bases 1 --games 400",
    "game": "PIT DET --games 30",
    "lineup": "NYY --pitcher LHP --games 30",
    "live": "1 --once",
    "optimize": "NYY --order most-used --pitcher LHP --lock 1,2,3,4,5 --games 30",
    "replay": "1",
    "playoffs": "--games 5",
    "series": "LAD TOR --best-of 3 --games 800",
    "slate": "2025-07-24 --games 20",
    "standings": "--from 09-28 --games 5",
    "validate": "--every 800 --games 5",
    "watch": "PIT DET",
}
ANOTHER_VALUE = {
    "season": "2024",
    "model": "per-pitch",
    "prior_pa": "3",
    "platoon": "off",
    "effects": "none",
    "park": "COL",
    "games": "7",
    "seed": "2",
}


def test_help_lists_every_command():
    modules = {each.name.rstrip("_") for each in pkgutil.iter_modules(commands.__path__)}
    assert set(SUMMARIES) == modules


def takes_model_options(name):
    return any(each.annotation is Options for each in parameters(name))


def parameters(name):
    return inspect.signature(COMMANDS[name]).parameters.values()


def figures(ran):
    """Its JSON, less the settings that it only repeats."""
    return without_settings(ran.json)


def without_settings(part):
    if isinstance(part, list):
        return list(map(without_settings, part))
    if not isinstance(part, dict):
        return part
    return {
        key: without_settings(value)
        for key, value in part.items()
        if key not in (*ANOTHER_VALUE, "scenario") or (key == "games" and isinstance(value, list))
    }


@pytest.mark.parametrize("name", list(filter(takes_model_options, COMMANDS)))
def test_each_model_option_changes_the_result_or_is_refused(name, bundled, monkeypatch, services):  # noqa: F811
    services.pages[feed_path(1)] = ScriptedFeed().strike_out().content("U")
    monkeypatch.setattr("tui.cli.library.UserLibrary", lambda _: bundled)  # fit each model once
    assert {each.name for each in fields(Options)} == {*ANOTHER_VALUE, "threads", "scenario"}
    assert name in QUICK, "add a quick run of this command to QUICK"

    def run(option="", value=""):
        words, flag = QUICK[name].split(), "--" + option.replace("_", "-")
        if "--model" not in (flag, *words):
            words += ["--model", "observed"]
        if flag in words:
            del words[words.index(flag) : words.index(flag) + 2]
        return flag, benchcoach(name, *words, *[flag, value] * bool(option), "--json")

    usual = figures(run()[1])
    for option, value in ANOTHER_VALUE.items():
        flag, ran = run(option, value)
        assert flag in ran.err if ran.code == 2 else figures(ran) != usual, f"{flag} is ignored"


@pytest.mark.parametrize("name", COMMANDS)
def test_every_whole_number_option_refuses_a_fraction(name):
    for argument in App(default_command=COMMANDS[name]).assemble_argument_collection():
        if argument.hint in (int, int | None, tuple[int, ...]) and argument.name.startswith("--"):
            required = ["1"] * sum(
                each.default is each.empty and each.kind < each.VAR_POSITIONAL
                for each in parameters(name)
                if each.name != argument.field_info.name
            )
            ran = benchcoach(*name.split(), *required, argument.name, "2.5")
            assert ran.code == 2 and "takes a whole number" in ran.err, argument.name


@pytest.mark.parametrize("text", ["10000", "10,000", "1e4", "1E4", "0.1e5", "10_000", " 10 000"])
def test_whole_numbers_are_read_alike(text):
    assert whole_number(text, "--games") == 10_000


@pytest.mark.parametrize(
    "text", ["1.5", "1e-1", "1,5", "10,00", "10.000", "", "e4", "0x10", "nan", "inf", "1e999"]
)
def test_what_is_not_clearly_a_whole_number_is_refused(text):
    with pytest.raises(BadInputError, match="--games takes a whole number"):
        whole_number(text, "--games")


def test_numbers_reach_the_command_as_they_were_meant():
    assert benchcoach("season", "2.024e3", "--json").json["season"] == 2024
    assert benchcoach("lineup", "--games", "1e3", "--json").json["simulated"]["games"] == 1000
    assert whole_number(str(2**63 - 1), "--seed") == 2**63 - 1


@pytest.mark.parametrize(
    ("line", "flag"),
    [
        ("league new mine --games 5", "--games"),
        ("validate --scenario x.toml", "--scenario"),
        ("lineup --prior-pa 50", "--prior-pa"),
        ("backtest --model projected --prior-pa 50", "--prior-pa"),
        ("game PIT DET --effects home --park COL", "--park"),
        ("watch PIT DET --plain --json", "--plain"),
        ("season --overwrite", "--overwrite"),
        ("scenarios --as x", "--as"),
        ("scenarios delete x --csv out", "--csv"),
        ("bundle x --logs y", "--logs"),
    ],
)
def test_an_option_that_would_do_nothing_is_refused_by_name(line, flag):
    code, out, err = benchcoach(*line.split())
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert flag in err


def test_an_option_that_a_command_forgets_to_read_is_refused(monkeypatch):
    def forgetful(*, options: Options = DEFAULT_OPTIONS, output: Output = TABLES):
        output.show({"seed": options.seed}, [])

    monkeypatch.setattr("tui.cli.commands.season.command", forgetful)
    assert benchcoach("season", "--seed", 3, "--json").json == {"seed": 3}
    code, out, err = benchcoach("season", "--seed", 3, "--park", "COL", "--json")
    assert (code, out) == (2, "") and "--park would do nothing" in err
