import numba
import numpy as np
import pytest

from engine.jit import vectors as v

ORDER = (3, 10, 0, 1, 9, 2, 8, 4, 7, 5, 6)


def with_floats(row, out):
    totals = v.running_totals(v.in_order(v.load(row, 11) * 0.5, ORDER))
    v.store(out, totals + v.load(row, 11))
    return v.last(totals), v.total(v.load(row, 8)), v.count_at_most(totals, row[0])


def with_whole_numbers(row, out):
    numbers = v.load(row, 16)
    v.store(out, v.one_hot((numbers * 3 + numbers) >> 2 & 63))
    return v.nonzero_bits(numbers & 4), v.count_at_most(numbers, row[0])


@pytest.mark.parametrize(
    ("work", "kind", "result"),
    [(with_floats, np.float32, np.float32), (with_whole_numbers, np.uint16, np.uint64)],
)
def test_compiled_vectors_do_what_their_numpy_bodies_say(work, kind, result):
    compiled = numba.njit(work)
    for row in np.random.default_rng(1).integers(0, 60_000, (50, 16)).astype(kind):
        expected, found = np.zeros((2, 16), result)
        assert compiled(row, found) == work(row, expected)
        assert np.array_equal(found, expected)
