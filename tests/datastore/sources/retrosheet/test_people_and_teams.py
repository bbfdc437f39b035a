from datetime import date

import pandas as pd
import pytest

from datastore.sources.franchises import franchise_of, franchises_of
from tests.support.accounts import account, scripted, visitor
from tests.support.retrosheet import entry, sources_of

ID_MAP = (
    "key_retro,key_mlbam,name_last,name_first,birth_year,birth_month,birth_day\n"
    "penaj901,900001,De La Peña,José,2001,2,3\n"
    ",900002,Nobody,Ned,,,\n"
)
BIOGRAPHIES = "id,lastname,usename,birthdate,bats,throws\npenaj901,De La Pena,Jose,20010203,B,L\n"


def entering(name):
    return "NP", f'sub,penaj901,"{name}",0,1,11', "K"


def person(log):
    return log.people.set_index("retrosheet").loc["penaj901"]


def test_a_player_is_pieced_together_from_every_file():
    files = {"people.csv": ID_MAP, "biofile0.csv": BIOGRAPHIES}
    log = scripted(*entering("Jose  De La Pena, Jr."), files=files)
    assert person(log).to_dict() == {
        "player": "900001",
        "mlbam": "900001",
        "name": "José De La Peña Jr.",
        "short_name": "De La Peña Jr.",
        "bats": "S",
        "throws": "L",
        "born": pd.Timestamp(2001, 2, 3),
    }
    assert log.plays["batter"].tolist() == ["900001"]


def test_the_seasons_own_roster_outranks_other_years_and_the_biographies():
    files = {
        "BOS2030.ROS": "penaj901,De La Pena,Jose,L,L,BOS,OF\n",
        "BOS2031.ROS": "penaj901,De La Pena,Jose,R,L,BOS,OF\n",
        "biofile0.csv": BIOGRAPHIES,
    }
    found = person(scripted(*entering("Pena"), files=files))
    assert found[["name", "bats"]].tolist() == ["Jose De La Pena", "L"]


def test_a_suffix_from_one_season_serves_the_others():
    later = account(*entering("Jose Pena Jr."), day=date(2031, 4, 1))
    log = scripted(*entering("Jose Pena"), files={"2031NYA.EVA": later})
    assert person(log)["short_name"] == "Pena Jr."


def test_without_people_files_ids_are_retrosheets_and_unknown_hands_are_reported():
    log = scripted(*entering("Jose A. Pena"))
    assert person(log)[["player", "mlbam", "short_name"]].tolist() == ["penaj901", "", "Pena"]
    assert "and 18 more, taken as right-handed" in log.problems[0].what


def test_a_pitcher_who_is_also_the_dh_starts_twice():
    text = account("K").replace(
        entry("start", "bospp001", 0, 0, 1), entry("start", visitor(5), 0, 0, 1)
    )
    starters = sources_of({"a.EVA": text}).log(2030).starters
    his = starters.loc[starters["player"] == visitor(5), ["slot", "position"]]
    assert his.to_numpy().tolist() == [[4, 10], [-1, 1]]


def test_a_club_that_mlb_never_named_keeps_its_code_and_takes_the_team_lists_name():
    files = {
        "a.EVF": account("K").replace("visteam,BOS", "visteam,BUF"),
        "TEAM2030": "BUF,F,Buffalo,Blues\n",
        "ballparks.csv": "PARKID,NAME,CITY\nNYA01,The Yard;The Old Yard,New York\n",
    }
    log = sources_of(files).log(2030)
    assert log.teams.to_numpy().tolist() == [
        ["BUF", "BUF", "Buffalo", "Blues", "FL"],
        ["NYY", "NYA", "New York", "Yankees", "AL"],
    ]
    assert log.parks["name"].tolist() == ["The Yard"]


@pytest.mark.parametrize(("year", "clubs"), [(1901, 16), (1961, 18), (1969, 24), (2025, 30)])
def test_each_seasons_clubs_have_abbreviations_of_their_own(year, clubs):
    assert len({club.team for club in franchises_of(year).values()}) == clubs


def test_an_abbreviation_means_that_seasons_franchise_or_else_its_last_bearer():
    assert franchise_of("ATH", 2024) == franchise_of("OAK", 2024)
    assert franchise_of("MIL", 1961) == franchise_of("ATL", 2024) != franchise_of("MIL", 2024)
