from engine.weather import Direction, Weather, Wind
from tests.support.app import running
from tests.support.pitches import yankees_at_boston


async def test_the_settings_step_and_take_the_weather(bundled):
    async with running(yankees_at_boston(bundled, games=100)) as app:
        await app.press(",", *"j" * 7, "right", "j")
        await app.choose("enter", "7 up")
        assert "no wind '7 up'" in app.text
        await app.press("escape")
        await app.choose("enter", "12:in")
        assert app.scenario.weather == Weather(75, Wind(12, Direction.IN))
        await app.press("right", "k", "left")
        assert app.scenario.weather == Weather(wind=Wind(10, Direction.IN))
