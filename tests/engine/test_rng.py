import numpy as np
import pytest

from engine.rng import bits, stream

GAMES, BATTERS = 1500, 40


@pytest.fixture(scope="module")
def words():
    """[game, batter, purpose]"""
    keys = [np.uint64(stream(1, game, 0)) for game in range(GAMES)]
    drawn = [[[bits(key, pa, why) for why in range(2)] for pa in range(BATTERS)] for key in keys]
    return np.array(drawn, np.uint64)


def sixteenths(words, shift):
    return (words >> np.uint64(shift) & np.uint64(15)).astype(int)


def is_even(left, right):
    """A chi-squared of 255 degrees of freedom, within five of its standard deviations."""
    observed = np.bincount((16 * left + right).ravel(), minlength=256)
    return abs(((observed - observed.mean()) ** 2).sum() / observed.mean() - 255) < 5 * np.sqrt(510)


@pytest.mark.parametrize("shift", range(0, 64, 4))
def test_every_part_of_a_draw_is_unrelated_to_its_neighbours(words, shift):
    part = sixteenths(words, shift)
    assert is_even(part[:-1], part[1:])
    assert is_even(part[:, :-1], part[:, 1:])
    assert is_even(part[..., 0], part[..., 1])
    assert is_even(part, sixteenths(words, (shift + 32) % 64))
    assert is_even(part, sixteenths(words, (shift + 4) % 64))


def test_compiled_draws_are_those_of_the_python_that_explains_them():
    with np.errstate(over="ignore"):
        assert bits(np.uint64(2**63 + 5), 37, 4) == bits.__wrapped__(np.uint64(2**63 + 5), 37, 4)
