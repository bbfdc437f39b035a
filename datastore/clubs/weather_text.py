"""A game's weather as users type it and read it."""

import re
from dataclasses import replace

from engine.errors import BadInputError
from engine.weather import Direction, Roof, Weather, Wind

USUAL, CALM = "usual", "calm"
_SHORT_NAMES = {
    "cross": Direction.LEFT_TO_RIGHT,
    "across": Direction.LEFT_TO_RIGHT,
    "out-to-center": Direction.OUT,
    "in-from-center": Direction.IN,
}


def with_typed(
    weather: Weather,
    temperature: str | None = None,
    wind: str | None = None,
    roof: str | None = None,
) -> Weather:
    """Type over the weather. None keeps a part, and a blank or "usual" makes it the park's."""
    readers = {"temperature": _read_temperature, "wind": _read_wind, "roof": _read_roof}
    typed = {
        name: text.strip().lower()
        for name, text in zip(readers, (temperature, wind, roof), strict=True)
        if text is not None
    }
    parts = {
        name: None if text in ("", USUAL) else readers[name](text) for name, text in typed.items()
    }
    return replace(weather, **parts)  # type: ignore[arg-type]


def weather_texts(weather: Weather) -> dict[str, str]:
    """Return the parts that are given, as `with_typed` reads them."""
    temperature, wind = weather.temperature, weather.wind
    texts = {
        "temperature": "" if temperature is None else f"{temperature:g}",
        "wind": wind and (CALM if wind == Wind(0) else f"{wind.speed:g}:{wind.direction}"),
        "roof": weather.roof,
    }
    return {name: str(text) for name, text in texts.items() if text}


def weather_words(weather: Weather) -> str:
    """Describe the parts that are given, as "85 °F, 10 mph out to left"; blank if none is."""
    temperature, wind = weather.temperature, weather.wind
    parts = [
        None if temperature is None else f"{temperature:g} °F",
        wind and (f"{wind.speed:g} mph {wind.direction.replace('-', ' ')}" if wind.speed else CALM),
        weather.roof and f"roof {weather.roof}",
    ]
    return ", ".join(part for part in parts if part)


def _read_temperature(text: str) -> float:
    if not (found := re.fullmatch(r"(-?[0-9]{1,4}(?:\.[0-9]+)?) *°? *([fc]?)", text)):
        raise BadInputError(f"no temperature {text!r}; give degrees Fahrenheit, as 85, or 29C")
    degrees = float(found[1])
    return round(degrees * 9 / 5 + 32 if found[2] == "c" else degrees, 1)


def _read_wind(text: str) -> Wind:
    if text in (CALM, "none", "0"):
        return Wind(0)
    if found := re.fullmatch(r"(-?[0-9]{1,4}(?:\.[0-9]+)?) *(?:mph)?[ :,]*(.+)", text):
        way = "-".join(found[2].split())
        if (direction := _SHORT_NAMES.get(way, way)) in list(Direction):
            return Wind(round(float(found[1]), 1), Direction(direction))
    raise BadInputError(
        f"no wind {text!r}; give {CALM}, or mph and a direction, as 10:out. "
        f"The directions are {', '.join(Direction)}"
    )


def _read_roof(text: str) -> Roof:
    if text not in list(Roof):
        raise BadInputError(f"a roof is open or closed, not {text!r}")
    return Roof(text)
