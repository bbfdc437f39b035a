import re

from datastore.clubs.team_years import find_park_of
from tests.support.app import running
from tests.support.pitches import yankees_at_boston


async def test_a_park_of_another_year_is_named_and_can_be_stepped_from(bundled):
    park = find_park_of(bundled, "COL@2024", 2025)
    async with running(yankees_at_boston(bundled, games=100).with_park(park)) as app:
        await app.press(",", *"j" * 6)
        assert re.search("▸Park +Coors Field", app.text)
        await app.press("right")
        assert app.scenario.settings.park is None
