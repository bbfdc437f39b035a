"""Fits the hook with LightGBM, and exports its trees so that nothing else needs the library."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from engine.errors import BenchcoachError
from engine.hook.outing import TREES
from engine.hook.trees import LEAVES, Forest, Split

ANSWERS = ["pulled", "after_batter"]
# Chosen by fitting 2021–2023 and scoring 2024.
PARAMETERS = {
    "objective": "binary",
    "num_leaves": LEAVES,
    "learning_rate": 0.25,
    "lambda_l2": 30,
    "max_delta_step": 4,
    "max_bin": 127,
    "use_missing": False,
    "num_threads": 1,
    "deterministic": True,
    "force_row_wise": True,
    "verbose": -1,
}


def boost(decisions: pd.DataFrame, features: Sequence[str] | None = None) -> Any:
    """A LightGBM booster on those features, or on all."""
    try:
        import lightgbm  # slow to import, and needs a system library that playing does not
    except OSError as error:
        raise BenchcoachError(
            "fitting the hook needs OpenMP: `brew install libomp` or `apt install libgomp1`"
        ) from error
    known = decisions[list(features)] if features else decisions.drop(columns=ANSWERS)
    return lightgbm.train(PARAMETERS, lightgbm.Dataset(known, decisions["pulled"]), TREES)


def exported(booster: Any) -> dict[str, Any]:
    """The trees as JSON values: Split rows, and each tree's leaves from left to right."""
    splits: list[tuple[int, int, float, int, int]] = []
    leaves: list[list[float]] = [[] for _ in range(TREES)]

    def leaves_under(node: dict[str, Any], tree: int) -> int:
        if "leaf_value" in node:
            leaves[tree].append(round(node["leaf_value"], 8))
            return 1 << (len(leaves[tree]) - 1)
        left, right = (leaves_under(node[side], tree) for side in ("left_child", "right_child"))
        splits.append((tree, node["split_feature"], node["threshold"], left, right))
        return left | right

    for tree, dumped in enumerate(booster.dump_model()["tree_info"]):
        leaves_under(dumped["tree_structure"], tree)
    return {"features": booster.feature_name(), "splits": splits, "leaves": leaves}


def forest_of(figures: dict[str, Any]) -> Forest:
    splits = Split.of(figures["splits"])
    sizes = [max(len(tree), 1) for tree in figures["leaves"]]
    leaves = [np.pad(tree, (0, LEAVES - len(tree))) for tree in figures["leaves"]]
    return Forest(splits, np.array(leaves), np.array(sizes))
