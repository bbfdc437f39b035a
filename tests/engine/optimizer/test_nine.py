import numpy as np

from engine.optimizer.nine import likely_nines
from engine.optimizer.orders import Rules


def roster(seed):
    """Twelve men who can each play a few places."""
    luck = np.random.default_rng(seed)
    able = luck.random((12, 9)) < 0.2
    able[range(9), range(9)] = True
    return np.where(able, luck.normal(size=(12, 9)), -np.inf)


def fields(values, taken=()):
    if len(taken) == 9:
        yield taken
        return
    for man in np.flatnonzero(values[:, len(taken)] > -np.inf):
        if man not in taken:
            yield from fields(values, (*taken, man))


def test_the_first_nine_is_the_best_way_to_fill_the_field():
    for seed in range(5):
        values = roster(seed)
        best = max(fields(values), key=lambda men: values[men, range(9)].sum())
        nine = likely_nines(values, Rules())[0]
        assert dict(zip(nine.order, nine.places, strict=True)) == {m: p for p, m in enumerate(best)}


def test_a_locked_hitter_plays_in_his_slot_however_bad():
    values = roster(1)
    values[4] -= 50
    assert 4 not in likely_nines(values, Rules())[0].order
    assert {nine.order[4] for nine in likely_nines(values, Rules(frozenset({4})))} == {4}


def test_nines_with_too_many_lefties_to_keep_apart_are_left_out():
    rules = Rules(lefties=frozenset(range(6)), most_lefties=1)
    nines = likely_nines(np.zeros((12, 9)), rules)
    assert {len(rules.lefties & set(nine.order)) for nine in nines} == {3, 4}
