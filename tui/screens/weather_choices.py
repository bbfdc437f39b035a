"""The temperatures, winds and roofs that the settings step through, as users would type them."""

from datastore.clubs.weather_text import CALM, USUAL, weather_texts, weather_words, with_typed
from engine.weather import USUAL_WEATHER, Roof, Weather

MEANINGS = {
    "temperature": "At the first pitch of a full game, as 85 or 29C; or usual, for the park's own.",
    "wind": "As 10:out, 15:in-from-left or 8:left-to-right; calm; or usual, for the park's own.",
    "roof": "Where there is one that moves. Closed, it keeps the temperature and wind out.",
}
_SPEEDS = (5, 10, 15, 20)
_STEPS = {
    "temperature": [str(degrees) for degrees in range(40, 101, 5)],
    "wind": [*(f"{mph}:in" for mph in _SPEEDS[::-1]), CALM, *(f"{mph}:out" for mph in _SPEEDS)],
    "roof": [roof.value for roof in Roof],
}


def choices_of(weather: Weather, part: str) -> tuple[str, list[str]]:
    """Return that part as it is, and its choices in order, with the usual in the middle."""

    def size(text: str) -> float:
        typed = _alone(part, text)
        return typed.wind.outward if typed.wind else typed.temperature or 0

    now = weather_texts(weather).get(part, USUAL)
    usual = {"temperature": 72, "wind": 0, "roof": 0}[part]
    choices = dict.fromkeys([USUAL, *_STEPS[part], now])
    return now, sorted(choices, key=lambda text: usual if text == USUAL else size(text))


def label_of(part: str, text: str) -> str:
    return weather_words(_alone(part, text)).removeprefix("roof ") or "the park's usual"


def _alone(part: str, text: str) -> Weather:
    return with_typed(USUAL_WEATHER, **{part: text})
