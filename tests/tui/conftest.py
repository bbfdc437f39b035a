import pytest

from datastore.analysis.standings.schedule import first_day


@pytest.fixture(autouse=True)
def short_season(monkeypatch):
    """The Season tab plays only the season's last day, and each game just a few times."""
    monkeypatch.setattr(
        "datastore.analysis.standings.simulation.first_day",
        lambda season, games, start: first_day(season, games, start or season.summary.last_day),
    )
    monkeypatch.setattr("tui.tabs.season.odds.DEFAULT_GAMES", 10)
    monkeypatch.setattr("tui.tabs.season.bracket.DEFAULT_GAMES", 50)
