"""Small invented files, each standing for real ones that people have brought."""

from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "samples"
