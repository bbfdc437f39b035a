from dataclasses import replace
from datetime import date

import pytest

from datastore.clubs.league import Clubs, clubs_of
from datastore.clubs.move_text import MoveReader
from datastore.clubs.moves import outcome_of, with_moves
from datastore.clubs.pairings import game_of
from datastore.clubs.warnings import game_warnings, players_of
from datastore.scenarios import codes
from datastore.scenarios.reading import from_toml
from datastore.scenarios.writing import to_toml
from datastore.simulation.prepared_game import prepare
from engine import pools
from engine.errors import BadInputError
from engine.scenario import MAX_MOVES, Player, RosterMove, Settings

FIELD = ["1B", "2B", "3B", "C", "CF", "DH", "LF", "RF", "SS"]


@pytest.fixture
def game(bundled):
    return game_of(Clubs(bundled, Settings(2025)), "NYY", "SEA")


@pytest.fixture
def move(bundled):
    def made(scenario, *texts):
        reader = MoveReader(clubs_of(bundled, scenario), [side.team for side in scenario.sides])
        for text in texts:
            reader.read(text)
        return with_moves(bundled, scenario, reader.moves)

    return made


@pytest.fixture
def names(bundled):
    directory = Clubs(bundled, Settings(2025)).directory
    return lambda players: [directory.name(player, short=True) for player in players]


def positions(side):
    return sorted(hitter.position for hitter in side.lineup)


def test_a_traded_star_starts_for_his_new_club_alone(bundled, game, move, names):
    after = move(game, "Judge=SEA")
    assert "Judge" in names(after.home.lineup[:4])
    assert "Judge" not in names(players_of(after.away))
    assert positions(after.away) == positions(after.home) == FIELD
    assert len(after.away.bench) == len(after.home.bench) == 4
    assert "starts at DH or RF for SEA" in outcome_of(clubs_of(bundled, after), after.moves[0])


def test_a_man_taken_out_is_not_left_on_the_bench_and_can_come_back(bundled, game, move, names):
    after = move(game, "Judge=out")
    assert "Judge" not in names(players_of(after.away))
    assert clubs_of(bundled, after)["NYY"].out[0].reason == "taken out"
    assert move(after, "Judge=back") == game


def test_a_shortstop_displaces_the_shortstop_and_a_weak_bat_nobody(game, move, names):
    lineup = move(game, "Witt=NYY").away.lineup
    assert "Volpe" not in names(lineup)
    assert lineup[names(lineup).index("Witt Jr.")].position == "SS"
    after = move(game, "Nick Allen=NYY").away
    assert after.lineup == game.away.lineup and "Allen" in names(after.bench)


def test_an_ace_heads_the_rotation_and_keeps_his_new_bullpen(bundled, game, move, names):
    after = move(game, "Skubal=SEA")
    assert names([after.home.pitching.starter]) == ["Skubal"]
    assert after.away.origin.endswith("LHP")
    assert "Muñoz" in names(prepare(bundled, after).squads[1].relievers)
    assert move(after, "Skubal=back") == game


def test_a_traded_reliever_changes_both_bullpens(bundled, game, move, names):
    after = move(game, "Andrés Muñoz=NYY")
    away, home = (names(squad.relievers) for squad in prepare(bundled, after).squads)
    assert "Muñoz" in away and "Muñoz" not in home and len(away) == len(home) == 8
    assert move(after, "Andrés Muñoz=back") == game


def test_a_player_of_another_season_can_be_signed_and_released(game, move, names):
    after = move(game, "Juan Soto@2021=SEA")
    assert "Soto 2021" in names(after.home.lineup)
    assert move(after, "Juan Soto@2021=back") == game


def test_a_pitcher_who_ended_the_season_hurt_can_be_brought_back(bundled, move, names):
    game = game_of(Clubs(bundled, Settings(2025)), "PHI", "SEA")
    assert "Wheeler" not in names(clubs_of(bundled, game)["PHI"].rotation)
    club = clubs_of(bundled, move(game, "Zack Wheeler=back"))["PHI"]
    assert "Wheeler" in names(club.rotation) and len(club.rotation) == 5
    assert "Wheeler" not in names(each.player for each in club.out)


def test_moves_hold_on_a_given_day(bundled, move, names):
    game = game_of(Clubs(bundled, Settings(2025), date(2025, 6, 1)), "NYY", "SEA")
    after = move(game, "Raleigh=NYY", "Judge=out")
    assert "Raleigh" in names(after.away.lineup) and "Judge" not in names(players_of(after.away))
    assert positions(after.away) == positions(after.home) == FIELD


def test_an_edited_order_stays_but_for_the_man_who_left(game, move, names):
    edited = game.with_side(0, game.away.with_hitter_moved(0, 8))
    slot = names(edited.away.lineup).index("Judge")
    after = move(edited, "Judge=SEA", "Witt=NYY").away
    changed = [
        i for i, (a, b) in enumerate(zip(edited.away.lineup, after.lineup, strict=True)) if a != b
    ]
    assert changed == [slot] and positions(after) == FIELD
    assert "Witt Jr." in names(players_of(after)) and "Judge" not in names(after.bench)


def test_a_club_with_nobody_left_is_filled_from_replacement_level(bundled, game):
    clubs = clubs_of(bundled, game)
    everyone = [each for each in clubs.directory.people(2025).values() if not each.is_pool]
    moves = [RosterMove(Player(each.id)) for each in everyone if each.team == "NYY"]
    after = with_moves(bundled, game, moves)
    assert {hitter.id for hitter in after.away.lineup} == {pools.REPLACEMENT}
    assert positions(after.away) == FIELD and len(after.away.pitching.relievers) == 6
    notices = " ".join(prepare(bundled, after).notices())
    assert "NYY fills C, 1B" in notices and "NYY starts a replacement-level pitcher" in notices


def test_nobody_is_made_to_catch_who_never_has(bundled, game, move):
    after = move(game, "Raleigh=out", "Garver=out", "Harry Ford=out")
    assert [each.position for each in after.home.lineup if each.id == pools.REPLACEMENT] == ["C"]


def test_an_uncovered_position_and_a_man_on_both_teams_are_warned_of(bundled, game, names):
    directory = clubs_of(bundled, game).directory
    assert game_warnings(directory, game) == []
    judge = game.away.lineup[names(game.away.lineup).index("Judge")]
    slot = [hitter.position for hitter in game.home.lineup].index("SS")
    odd = replace(game, home=game.home.with_hitter(slot, judge))
    assert game_warnings(directory, odd) == ["SEA has nobody at SS.", "On both teams: Aaron Judge."]


def test_moves_are_saved_and_shared(bundled, game, move):
    after = move(game, "Judge=SEA", "Andrés Muñoz=out", "Juan Soto@2021=NYY")
    assert codes.decode(codes.encode(after)) == after
    assert from_toml(bundled, to_toml(bundled, after)) == after
    typed = 'moves = ["Judge=SEA", "Andrés Muñoz out", "Juan Soto@2021 to Yankees"]\n'
    assert from_toml(bundled, typed + '[away]\nteam = "NYY"\n[home]\nteam = "SEA"') == after


FILES = [
    "Judge=SEA\nRaleigh=out\n",
    "Deadline ideas\n\n# mine\n- judge -> Mariners\n- RALEIGH: IL  # hamstring\n",
    "1. Aaron Judge to the Seattle Mariners.\r\n2) Cal Raleigh is out\r\n",
    "Judge SEA\nRaleigh out",
    "Judge\tSEA\nRaleigh\tout\n\t\n",
    'My trades;;\n;;\nName;From;To\n"Aaron Judge";NYY;SEA\nCal Raleigh;SEA;Out\n;;\n',
    "\ufeffTeam,Player\nSEA,592450\nout,Raleigh\n",
    '"Aaron Judge","SEA"\n"Cal Raleigh","out"',
    "Judge = DET\nJudge = SEA\nRaleigh — released",
]


@pytest.mark.parametrize("text", FILES)
def test_a_file_of_moves_is_read_as_people_type_it(bundled, game, move, tmp_path, text):
    (tmp_path / "moves.txt").write_text(text, "utf-8")
    reader = MoveReader(clubs_of(bundled, game))
    reader.read_file(tmp_path / "moves.txt")
    assert reader.moves == move(game, "Judge=SEA", "Raleigh=out").moves


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Judge=Marinrs\nRaleigh=out", "line 1: no team 'Marinrs'.*did you mean Mariners"),
        ("Judge Seatle\nRaleigh=out", "line 1: .* is not a move"),
        ("Raleigh=out\nJugde=SEA", "line 2: no player 'Jugde'.*did you mean Aaron Judge"),
        ("Smith=out", "could be .*Will Smith"),
        ("RHP=SEA", "no player 'RHP'"),
        ("Judge=MLB", "MLB has no roster"),
        ("Judge=NYY@1927", "benchcoach sync 1927"),
        ("\n# nothing\n", "holds no move"),
        ("Judge=SEA\n" * (MAX_MOVES + 1), "at most 2,000 moves"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_move_gets_one_line_with_its_cause(bundled, game, tmp_path, text, cause):
    (tmp_path / "moves.txt").write_text(text, "utf-8")
    with pytest.raises(BadInputError, match=cause) as error:
        MoveReader(clubs_of(bundled, game)).read_file(tmp_path / "moves.txt")
    assert "\n" not in str(error.value)
