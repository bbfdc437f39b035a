import pandas as pd
import pytest

from tests.support.command import benchcoach
from tests.support.services import listing, services  # noqa: F401

GAME = ("game", "PIT", "DET", "--away-pitcher", "Skenes", "--games", 1200)
DAY = ("slate", "2025-07-24", "--games", 200)  # five games


@pytest.fixture(autouse=True)
def one_library(bundled, monkeypatch):
    monkeypatch.setattr("tui.cli.library.UserLibrary", lambda _: bundled)


def test_prices_and_fantasy_points_are_those_of_the_games_written_out(tmp_path):
    props = ["Skenes K 6", "Pirates runs 3+", "first five over 4.5", "runs 8.25"]
    asked = ["--total", 8, "--run-line", -2.5, *(word for p in props for word in ("--prop", p))]
    path = tmp_path / "each.csv.gz"
    asked += ["--fantasy", "--each-game", path, "--overwrite"]
    result = benchcoach(*GAME, *asked, "--json").json
    rows = pd.read_csv(path)
    games, skenes = rows.groupby("game").first(), rows[rows["player"] == "Paul Skenes"]
    assert games.index.tolist() == list(range(1, 1201))
    batting = rows[(rows["role"] == "batting") & (rows["side"] == "away")]
    assert batting.groupby("game")["R"].sum().tolist() == games["away_runs"].tolist()

    runs, five = games.away_runs + games.home_runs, games.away_first_five + games.home_first_five
    shares = {"over": runs > 8, "under": runs < 8, "push": runs == 8}
    assert result["total"] == pytest.approx({"line": 8} | {k: v.mean() for k, v in shares.items()})
    scoreless = games.away_first_inning + games.home_first_inning == 0
    assert result["first_inning"]["scoreless"] == pytest.approx(scoreless.mean())
    lead = games.home_first_five - games.away_first_five
    assert [result["first_five"][name] for name in ("home_win", "tie", "runs")] == pytest.approx(
        [(lead > 0).mean(), (lead == 0).mean(), five.mean()]
    )
    bets = {bet["bet"]: bet for bet in result["bets"]}
    for name, won in {
        "DET -2.5": games.home_runs - games.away_runs > 2,
        "Paul Skenes under 6 K": skenes.K < 6,
        "PIT over 2.5": games.away_runs >= 3,
        "First five: over 4.5": five > 4,
    }.items():
        assert bets[name]["chance"] == pytest.approx(won.mean()), name
    assert bets["Over 8.25"]["push"] == pytest.approx((runs == 8).mean() / 2)
    over, under = (runs > 8).sum(), (runs < 8).sum()
    assert abs(bets["Over 8"]["fair_odds"]) == round(100 * max(over, under) / min(over, under))

    points = 0.75 * skenes.Outs + 2 * (skenes.K - skenes.ER) + 4 * skenes.W + 2.5 * skenes.CG
    points -= 0.6 * (skenes.H + skenes.BB + skenes.HBP)
    assert skenes.points.tolist() == pytest.approx(points.tolist())
    (his,) = (each for each in result["fantasy"] if each["name"] == "Paul Skenes")
    spread = points.quantile([0.1, 0.5, 0.9]).tolist()
    assert his["points"] == pytest.approx(points.mean())
    assert [his["low"], his["median"], his["high"]] == pytest.approx(spread, abs=0.3)


def test_a_prop_on_a_man_who_sits_out_is_a_push():
    closer = benchcoach(*GAME, "--json").json["home"]["pitchers"][1]
    over, _ = benchcoach(*GAME, "--prop", f"{closer['name']} K 0.5", "--json").json["bets"]
    assert over["push"] == pytest.approx(1 - closer["games"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--total", 7.3], "by quarters"),
        (["--total", -1], "can't be -1"),
        (["--prop", "Skenes K"], "ends with its line"),
        (["--prop", "Judge HR 0.5"], "nobody named 'Judge'"),
        (["--prop", "Skenes 5.5"], "a player and a stat"),
        (["--prop", "first five Skenes K 5.5"], "only runs"),
        (["--pitches", "--fantasy"], "drop --fantasy"),
        (["--scoring", "nowhere.toml"], "no file nowhere.toml"),
        (["--each-game", "."], "name of a file"),
        (["--each-game", __file__], "--overwrite"),
    ],
)
def test_what_cannot_be_priced_is_refused(arguments, message):
    ran = benchcoach(*GAME, *arguments)
    assert (ran.code, ran.out) == (2, "") and message in ran.err


def test_a_stored_day_is_priced_offline_and_each_game_can_be_played_again(services):  # noqa: F811
    ran = benchcoach(*DAY, "--json")
    games = ran.json["games"]
    assert len({game["id"] for game in games}) == 5 and "has seen its games" in ran.err
    again = benchcoach("game", "--scenario", games[1]["scenario"], "--json").json
    assert again["prices"] == games[1]["prices"] and again.keys() < games[1].keys()
    assert benchcoach("slate", "2025-07-16", "--json").json["games"] == []  # the All-Star break
    assert services.requests == []


def test_a_books_lines_stand_beside_ours_and_bad_ones_are_named(tmp_path):
    first = benchcoach(*DAY, "--json").json["games"][0]
    away, home = first["away"]["team"], first["home"]["team"]
    starter = first["away"]["pitchers"][0]["name"]
    (path := tmp_path / "book.csv").write_text(
        "away,home,away_odds,home_odds,bet,total,over,under\n"
        f"{away},{home},+150,-200,,8.5,-110,-110\n"
        f"{away},{home},+100,-120,first five\n"
        f",,,,{starter} strikeouts,4.5,+120\n"
        f"{home},{away},+150,-200\n"
        ",,,,Babe Ruth HR,0.5,+300,-400\n"
    )
    ran = benchcoach(*DAY, "--lines", path, "--json")
    win, total, five, prop = ran.json["games"][0]["lines"]
    assert (win["bet"], win["book_odds"]) == (f"{home} win", -200)
    assert [win["chance"], win["book_chance"]] == pytest.approx([first["home_win"], 0.625])
    assert (total["bet"], total["book_chance"]) == ("Over 8.5", 0.5)
    early = first["first_five"]
    assert five["chance"] == pytest.approx(early["home_win"] / (1 - early["tie"]))
    assert (prop["book_chance"], prop["book_odds"]) == (None, 120)
    assert "line 5: there is no" in ran.err and "line 6: nobody named" in ran.err
    assert "market has been the sharper" in ran.err


def test_a_day_from_mlb_marks_what_is_only_likely(services):  # noqa: F811
    game = listing(1, "S", weather={"temp": "48", "wind": "9 mph, In From LF"})
    game["teams"]["home"]["probablePitcher"] = {"id": 608331, "fullName": "Max Fried"}
    status = {"codedGameState": "D", "detailedState": "Postponed"}
    services.list_games([game, listing(2, away="TB", home="TOR", status=status)])
    ran = benchcoach("slate", "2026-05-01", "--games", 100)
    assert "BOS* at NYY*" in ran.out and "*, Fried " in ran.out and "* a likely" in ran.out
    assert "48 °F, 9 mph in from left" in ran.out
    assert "TB at TOR is not priced: postponed" in ran.err
    (game,) = benchcoach("slate", "2026-05-01", "--games", 100, "--json").json["games"]
    assert game["id"] == "1" and game["home"]["starter_named"]
    assert not game["away"]["starter_named"] and not game["home"]["lineup_posted"]
