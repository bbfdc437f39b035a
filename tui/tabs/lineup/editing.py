"""The Lineup tab's keys."""

from dataclasses import replace

from datastore.analysis.pitching.staff import with_starter
from datastore.clubs.changes import with_clones, with_position, with_substitute
from datastore.clubs.lineups import Order
from datastore.files.result_table import Style
from datastore.files.wording import capitalised
from datastore.models.rates.power import axis_of
from engine.baseball import POSITION_NAMES, SLOTS, Position
from engine.errors import BadInputError
from engine.scenario import MLB, Hitter, Side
from tui.core.keys import Key
from tui.core.wording import ordinal
from tui.screens.card import open_card
from tui.screens.moves import take_out
from tui.screens.picker import Picker
from tui.screens.pickers import hitter_picker, park_picker
from tui.screens.pitching_pickers import pitcher_picker, plan_picker
from tui.screens.team_picker import pick_team
from tui.tabs.tab import Tab
from tui.widgets.table import Table

POWER_STEP = 0.5
JUST_OVER_HALF = 0.51  # of a step: adding it and rounding always reaches the next step
POSITIONS = POSITION_NAMES[Position.PITCHER : Position.DESIGNATED_HITTER + 1]


class LineupEditor(Tab):
    BINDINGS = [  # noqa: RUF012
        Key.MOVE_DOWN.to("shift(1)", "Move this hitter down", "move"),
        Key.MOVE_UP.to("shift(-1)", "Move this hitter up", "move"),
        Key.MOVE_TO.to("move_to", "Move this hitter to a slot"),
        Key.CHOOSE.to("replace", "Put another hitter in this slot", "replace"),
        Key.FILL.to("fill", "Put this hitter in every unlocked slot"),
        Key.AVAILABLE.to("take_out", "Take this hitter off the roster"),
        Key.TEAM.to("team", "Load a team", "team"),
        Key.ORDER.to("order", "Load one of the team's batting orders", "order"),
        Key.PITCHER.to("pitcher", "Pick the opposing pitcher", "pitcher"),
        Key.PLAN.to("plan", "Pick the pitching plan"),
        Key.PARK.to("park", "Pick a park"),
        Key.LOCK.to("lock", "Lock this slot for the optimizer", "lock"),
        Key.POSITION.to("position", "Change this hitter's position"),
        Key.CARD.to("card", "See and edit this hitter's ratings", "card"),
        Key.LESS.to("power(-1)", "Trade this hitter's power for contact"),
        Key.MORE.to("power(1)", "Trade this hitter's contact for power"),
        Key.RESET.to("power(0)", "Reset this hitter's contact and power"),
    ]

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.order = Table(id="order")

    @property
    def side(self) -> Side:
        return self.scenario.offense

    @property
    def slot(self) -> int:
        return self.order.cursor

    @property
    def hitter(self) -> Hitter:
        return self.side.lineup[self.slot]

    def action_shift(self, by: int) -> None:
        if 0 <= self.slot + by < SLOTS:
            self._move(self.slot + by)

    def action_move_to(self) -> None:
        name = self.store.directory.name
        choices = [(slot, (slot + 1, name(each))) for slot, each in enumerate(self.side.lineup)]
        columns = {"Slot": Style.WHOLE, "Now": Style.TEXT}
        title = f"Move {name(self.hitter)} to"
        self.ask(Picker.among(title, columns, choices, current=self.slot), self._move)

    def action_replace(self) -> None:
        directory = self.store.directory
        title = f"Bat {ordinal(self.slot + 1)}, for {directory.name(self.hitter)}"
        self.ask(
            hitter_picker(directory, title, self.side.team),
            lambda hitter: self._edit(with_substitute(self.side, self.slot, hitter)),
        )

    def action_fill(self) -> None:
        self._edit(with_clones(self.side, self.slot))

    def action_take_out(self) -> None:
        take_out(self.shell, self.hitter)

    def action_team(self) -> None:
        def load(team: str) -> None:
            side = self._team_side(team, Order.LIKELY, self._opposing_hand())
            side = side.with_pitching(plan=self.side.pitching.plan)
            self.store.edit_starters(replace(self.scenario.with_offense(side), real_game=None))

        pick_team(self.shell, "Batting team", self.side.team, load)

    def action_order(self) -> None:
        team = self.side.team
        wanted = [(team, Order.SPOTS, ""), (team, Order.MOST_USED, "")]
        wanted += [(team, order, hand) for order in (Order.RECENT, Order.LIKELY) for hand in "RL"]
        choices = []
        for whose, order, hand in [*wanted * (team != MLB), (MLB, Order.SPOTS, "")]:
            try:
                side = self._team_side(whose, order, hand)
            except BadInputError:
                continue  # the team has not yet faced that hand
            names = ", ".join(self.store.directory.name(each, short=True) for each in side.lineup)
            label = "MLB's lineup spots" if whose == MLB else side.origin
            choices.append((side, (capitalised(label), names)))

        def load(side: Side) -> None:
            self._edit(replace(side, team=team, pitching=self.side.pitching))

        columns = {"Order": Style.TEXT, "Hitters": Style.TEXT}
        picker = Picker.among(f"{team}'s orders", columns, choices, by_first=True)
        self.ask(picker.add_class("-wide"), load)

    def action_pitcher(self) -> None:
        picker = pitcher_picker(self.store.matchups, "Opposing pitcher", self.scenario.defense.team)
        self.ask(picker, lambda starter: self._face(with_starter(self.scenario.defense, starter)))

    def action_plan(self) -> None:
        defense = self.scenario.defense
        picker = plan_picker(defense.pitching.plan)
        self.ask(picker, lambda plan: self._face(defense.with_pitching(plan=plan)))

    def action_card(self) -> None:
        open_card(self.shell, self.scenario.batting, self.hitter)

    def action_park(self) -> None:
        self.ask(park_picker(self.store.season, self.scenario.settings.park), self.store.set_park)

    def action_lock(self) -> None:
        side = self.side.with_hitter(self.slot, replace(self.hitter, locked=not self.hitter.locked))
        self._edit(replace(side, origin=self.side.origin))

    def action_position(self) -> None:
        name = self.store.directory.name
        holders = {each.position: name(each) for each in self.side.lineup}
        choices = [(place, (place, holders.get(place, ""))) for place in POSITIONS]
        columns = {"Position": Style.TEXT, "Swaps with": Style.TEXT}
        title, current = f"{name(self.hitter)} plays", self.hitter.position
        self.ask(
            Picker.among(title, columns, choices, current=current, by_first=True),
            lambda position: self._edit(with_position(self.side, self.slot, position)),
        )

    def action_power(self, direction: int) -> None:
        reach = axis_of(self.store.season).reach
        steps = round(self.hitter.power / POWER_STEP + direction * JUST_OVER_HALF)
        power = min(max(steps * POWER_STEP, -reach), reach) if direction else 0.0
        if power != self.hitter.power:
            self._edit(self.side.with_hitter(self.slot, replace(self.hitter, power=power)))

    def _move(self, to: int) -> None:
        if to != self.slot:
            side = self.side.with_hitter_moved(self.slot, to)
            self.order.move_to(to)
            self._edit(side)

    def _edit(self, side: Side) -> None:
        self.store.edit(self.scenario.with_offense(side))

    def _face(self, defense: Side) -> None:
        self.store.edit_starters(self.scenario.with_defense(defense))

    def _opposing_hand(self) -> str:
        return self.store.directory.person(self.scenario.defense.pitching.starter).throws

    def _team_side(self, team: str, order: Order, hand: str) -> Side:
        return self.store.clubs[team].side(order, against=hand)
