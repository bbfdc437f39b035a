"""The game pitch by pitch: a second driver of the rulebook in `engine.game`.

`delivery` throws a pitch, `plate` has the batter answer it and `batted` sends the ball into the
field. `calibration` keeps every plate appearance true to the model's chances, and `turn` puts the
steps in order. `live.LiveGame` plays one game from Python, and `bulk` plays many.
"""
