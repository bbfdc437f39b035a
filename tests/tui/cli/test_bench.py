import pytest

from tests.support.command import benchcoach


def test_bench_gives_a_rate_as_a_multiple_of_the_yardstick():
    rows = benchcoach("bench", "lineup", "--quick", "--yardstick", 1000, "--json").json["rows"]
    assert list(rows) == ["lineup"]
    assert rows["lineup"]["yardsticks"] == pytest.approx(rows["lineup"]["per_second"] / 1000)
    assert {"two_threads", "peak_mb", "tenfold_cost", "tenfold_peak_mb"} <= set(rows["lineup"])


def test_bench_gives_a_wait_as_a_multiple_of_the_imports():
    waited = benchcoach("bench", "help", "--json").json["commands"]["help"]
    assert waited["imports"] == pytest.approx(waited["cpu_seconds"] / waited["import_seconds"])


def test_an_unknown_row_is_refused():
    assert "no row 'warp'" in benchcoach("bench", "warp").err
