"""The Pitching tab's keys."""

from dataclasses import replace

from datastore.analysis.pitching import staff
from datastore.analysis.pitching.lines import qualities
from datastore.analysis.pitching.staff import Job, Member
from datastore.files.result_table import Style
from datastore.models.rates.quality import talent_of
from datastore.seasons.people import team_names
from datastore.simulation.plans import bullpen_team
from engine import pools
from engine.errors import BadInputError
from engine.scenario import Pitcher, Reliever, Role, Side, with_year
from tui.core.keys import Key
from tui.screens.card import open_card
from tui.screens.picker import Picker
from tui.screens.pitching_pickers import (
    follower_picker,
    pitcher_picker,
    plan_picker,
    reliever_picker,
)
from tui.screens.team_picker import pick_team
from tui.tabs.tab import Tab
from tui.widgets.table import Row, Table

QUALITY_STEP = 0.25
HIS_OWN, BY_HAND, OTHER_YEAR = "his own", "by hand", "other year"
AS_USED = "as used"
ROLE_MEANINGS = {
    AS_USED: "the role that he really had",
    Role.CLOSER: "the ninth, with a save at stake",
    Role.SETUP: "late innings of close games",
    Role.MIDDLE: "middle innings, and games less close",
    Role.LONG: "several innings, after a short start",
}


class PitchingEditor(Tab):
    BINDINGS = [  # noqa: RUF012
        Key.PITCHER.to("starter", "Pick the starter", "starter"),
        Key.PLAN.to("plan", "Pick the pitching plan", "plan"),
        Key.BULLPEN.to("bullpen", "Pick any team's bullpen, or build one", "bullpen"),
        Key.FOLLOWER.to("follower", "Use an opener, and pick who follows him"),
        Key.LESS.to("quality(-1)", "Move the starter toward Scrub", "quality"),
        Key.MORE.to("quality(1)", "Move the starter toward Ace", "quality"),
        Key.RESET.to("quality(0)", "Reset the starter's quality"),
        Key.CHOOSE.to("replace", "Replace this pitcher"),
        Key.CARD.to("card", "Open this pitcher's card"),
        Key.ADD.to("add", "Add a reliever", "add"),
        Key.REMOVE.to("remove", "Take this reliever out of the bullpen"),
        Key.ROLE.to("role", "Set this reliever's role", "role"),
        Key.AVAILABLE.to("available", "Mark this reliever unavailable, or available", "rest"),
    ]

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.table = Table(classes="result")

    @property
    def side(self) -> Side:
        return self.scenario.defense

    @property
    def member(self) -> Member:
        members = staff.staff_of(self.store.matchups, self.scenario)
        return members[min(self.table.cursor, len(members) - 1)]

    def action_starter(self) -> None:
        def start(pitcher: Pitcher) -> None:
            side = staff.with_starter(self.side, pitcher)
            self.store.edit_starters(self.scenario.with_defense(side))

        self.ask(pitcher_picker(self.store.matchups, "Starter", self.side.team), start)

    def action_plan(self) -> None:
        picker = plan_picker(self.side.pitching.plan)
        self.ask(picker, lambda plan: self._edit(self.side.with_pitching(plan=plan)))

    def action_follower(self) -> None:
        own_team, _ = bullpen_team(self.store.matchups, self.side.with_pitching(bullpen=None))
        picker = follower_picker(self.store.matchups, self.side.pitching.starter, own_team)
        self.ask(picker, lambda follower: self._edit(staff.with_follower(self.side, follower)))

    def action_bullpen(self) -> None:
        def use(choice: str) -> None:
            if choice == BY_HAND:
                self._pick_reliever("First of your relievers", (), 0)
            elif choice == OTHER_YEAR:
                pick_team(self.shell, "Bullpen", None, use)
            elif choice == HIS_OWN:
                self._edit(staff.with_bullpen(self.side, None))
            else:
                moved = self.store.clubs[choice].pitching().relievers
                self._edit(staff.with_bullpen(self.side, choice, moved))

        teams = team_names(self.store.season)
        lines = qualities(self.store.matchups, [Pitcher(pools.bullpen(team)) for team in teams])
        choices: list[tuple[str, Row]] = [
            (HIS_OWN, ("", "The starter's own", "", "", "")),
            (BY_HAND, ("", "Build your own…", "", "", "")),
        ]
        for (team, name), line in zip(teams.items(), lines, strict=True):
            choices.append((team, (team, name, line.woba, line.strikeout_rate, line.walk_rate)))
        choices.append((OTHER_YEAR, ("", "Another year's…", "", "", "")))
        columns = {"": Style.TEXT, "Bullpen": Style.TEXT, "wOBA": Style.RATE}
        columns |= dict.fromkeys(("K%", "BB%"), Style.PERCENT)
        self.ask(Picker.among("Bullpen", columns, choices, current=self.side.pitching.bullpen), use)

    def action_quality(self, direction: int) -> None:
        reach, now = talent_of(self.store.season).reach, self.side.pitching.starter.quality
        quality = now + direction * QUALITY_STEP if direction else 0.0
        if quality != now and abs(quality) <= max(reach, abs(now)):
            self._edit(staff.with_quality(self.side, quality))

    def action_replace(self) -> None:
        member = self.member
        if member.job == Job.RELIEVER:
            title = f"In place of {self.store.directory.name(member.pitcher)}"
            self._pick_reliever(title, self._others(member), member.place)
        else:
            others = {Job.STARTER: self.action_starter, Job.FOLLOWER: self.action_follower}
            others.get(member.job, self.action_bullpen)()

    def action_card(self) -> None:
        open_card(self.shell, 1 - self.scenario.batting, self.member.pitcher)

    def action_add(self) -> None:
        relievers = self._relievers()
        self._pick_reliever("Add a reliever", relievers, len(relievers))

    def action_remove(self) -> None:
        member, _ = self._chosen_reliever()
        self._set_relievers(self._others(member))
        if not self.side.pitching.relievers:
            self.shell.tell("No relievers are left, so the team's own bullpen is back.")

    def action_role(self) -> None:
        member, reliever = self._chosen_reliever()

        def assign(role: str) -> None:
            self._change(member, replace(reliever, role=None if role == AS_USED else Role(role)))

        choices = [(role, (role.capitalize(), meaning)) for role, meaning in ROLE_MEANINGS.items()]
        title = f"{self.store.directory.name(reliever)}'s role in full games"
        columns, current = {"Role": Style.TEXT, "Used": Style.TEXT}, reliever.role or AS_USED
        self.ask(Picker.among(title, columns, choices, current=current, by_first=True), assign)

    def action_available(self) -> None:
        member, reliever = self._chosen_reliever()
        self._change(member, replace(reliever, available=not reliever.available))

    def _relievers(self) -> tuple[Reliever, ...]:
        members = staff.staff_of(self.store.matchups, self.scenario)
        listed = tuple(each.pitcher for each in members if isinstance(each.pitcher, Reliever))
        return self.side.pitching.relievers or listed

    def _others(self, member: Member) -> tuple[Reliever, ...]:
        relievers = self._relievers()
        return relievers[: member.place] + relievers[member.place + 1 :]

    def _chosen_reliever(self) -> tuple[Member, Reliever]:
        member = self.member
        if member.job != Job.RELIEVER:
            raise BadInputError(
                f"move the cursor to a reliever first, or add one with {Key.ADD.shown}"
            )
        return member, self._relievers()[member.place]

    def _change(self, member: Member, reliever: Reliever) -> None:
        others = self._others(member)
        self._set_relievers((*others[: member.place], reliever, *others[member.place :]))

    def _pick_reliever(self, title: str, others: tuple[Reliever, ...], place: int) -> None:
        def insert(pitcher: Pitcher) -> None:
            reliever = Reliever(pitcher.id, pitcher.season)
            self._set_relievers((*others[:place], reliever, *others[place:]))

        team = with_year(*bullpen_team(self.store.matchups, self.side))
        self.ask(reliever_picker(self.store.matchups, title, team), insert)

    def _set_relievers(self, relievers: tuple[Reliever, ...]) -> None:
        """Replace the bullpen, keeping the cursor on the same reliever though rows may shift."""
        before = self.member
        self._edit(staff.with_bullpen(self.side, self.side.pitching.bullpen, relievers))
        for row, member in enumerate(staff.staff_of(self.store.matchups, self.scenario)):
            if (member.job, member.place) == (before.job, before.place):
                self.table.cursor = row

    def _edit(self, side: Side) -> None:
        self.store.edit(self.scenario.with_defense(side))
