import pandas as pd
import pytest

from datastore.pipeline.source_files import read_sources


@pytest.mark.parametrize(
    ("untouched", "month", "day"),
    [
        ("sc_2024-04-01", "2024/2024-04", "2024-04-01"),
        ("statcast_2026-05-20", "2026/2026-05", "2026-05-20"),
    ],
)
def test_every_shape_of_download_gives_the_same_pitches(shared_data, untouched, month, day):
    wide, narrow = (
        read_sources([shared_data / "savant" / f"{name}.csv.gz"]).loose_pitches(int(day[:4]))
        for name in (f"as-downloaded/{untouched}", month)
    )
    narrow = narrow[narrow["date"] == day].reset_index(drop=True)
    assert len(wide) > 3000
    pd.testing.assert_frame_equal(wide, narrow, atol=0.07)
