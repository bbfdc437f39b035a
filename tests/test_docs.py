import re
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]
PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]


def test_the_python_example_runs(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", (PROJECT / "docs/cli.md").read_text(), re.S)
    exec(example)
    printed = capsys.readouterr().out.splitlines()
    assert len(printed) == 3
    assert all(
        re.fullmatch(r"at \w+: [3-6]\d\.\d% to win, [3-5]\.\d\d runs", line) for line in printed
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []
