import importlib
import inspect
import pkgutil
from collections import defaultdict

from textual import containers
from textual.dom import DOMNode

import tui


def test_no_two_widgets_share_a_name_since_css_would_style_one_as_the_other():
    names = [each.name for each in pkgutil.walk_packages(tui.__path__, "tui.")]
    drawn = [name for name in names if name.split(".")[1] not in ("cli", "__main__")]
    homes = defaultdict(set)
    for module in (containers, *map(importlib.import_module, drawn)):
        for name, kind in inspect.getmembers(module, inspect.isclass):
            if issubclass(kind, DOMNode) and kind.__module__ == module.__name__:
                homes[name].add(module.__name__)
    assert len(homes) > 50
    assert {name: where for name, where in homes.items() if len(where) > 1} == {}
