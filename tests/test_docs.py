import re
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]
PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]


@pytest.mark.slow
def test_the_python_examples_run(capsys):
    names = {}
    for example in re.findall(
        r"```python\n(.*?)```", (PROJECT / "docs/python.md").read_text(), re.S
    ):
        exec(example, names)
    assert re.match(r"[3-6]\d\.\d%\n", capsys.readouterr().out)
    table = names["table"]
    assert len(table.drop_duplicates(["away", "home"])) == 100
    assert table["home_win"].between(0.15, 0.85).all()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_section_finds_its_heading(page):
    links = re.findall(r"\]\((?!http)([^)#]*)#([^)]+)", page.read_text())
    assert [
        (file, section)
        for file, section in links
        if section not in anchors(page.parent / file if file else page)
    ] == []
