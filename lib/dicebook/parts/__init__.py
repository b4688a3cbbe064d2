"""The kit that chapters are written in: parts, their controls, and the views that they draw."""

from dicebook._kit.activities.estimates import chance_estimate, games_needed
from dicebook._kit.activities.exercise import Exercise
from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.activities.fill_in import FillIn
from dicebook._kit.activities.game import Game, Outcome
from dicebook._kit.activities.questions import Flaw, Guess, Reveal, Step
from dicebook._kit.activities.recorder import Record, Recorder
from dicebook._kit.activities.simulation import Player, Simulation
from dicebook._kit.activities.stages import Stage, Stages
from dicebook._kit.controls import Arrangement, Choice, Numbers, Slider, Toggles
from dicebook._kit.paper.lesson import Experiment, Lesson, Question
from dicebook._kit.paper.maker import Maker
from dicebook._kit.part import Picture
from dicebook._kit.pools.pool import Pool
from dicebook._kit.views import props
from dicebook._kit.views.blocks import (
    Axis,
    Band,
    Bars,
    Block,
    Board,
    Box,
    Button,
    Buttons,
    Cells,
    Chart,
    Diagram,
    Dice,
    Die,
    DieAt,
    Dots,
    Group,
    Heat,
    Label,
    Line,
    Mark,
    Material,
    Note,
    Number,
    Paint,
    Patch,
    Path,
    Place,
    Row,
    Rule,
    Shape,
    Spot,
    Square,
    Stat,
    Stats,
    Table,
    Text,
    Tone,
    View,
)
from dicebook._kit.views.drawing import roll_at
from dicebook._kit.views.figure import Blank, Figure
from dicebook._kit.views.trees import Branch, frequency_tree, tree
from dicebook._kit.views.two_way import two_way
from dicebook._kit.views.venn import venn
from dicebook._roller import Roller
from dicebook._runtime.code import Code
from dicebook._work import Work

__all__ = [
    "Arrangement",
    "Axis",
    "Band",
    "Bars",
    "Blank",
    "Block",
    "Board",
    "Box",
    "Branch",
    "Button",
    "Buttons",
    "Cells",
    "Chart",
    "Choice",
    "Code",
    "Diagram",
    "Dice",
    "Die",
    "DieAt",
    "Dots",
    "Exercise",
    "Experiment",
    "Explorable",
    "Figure",
    "FillIn",
    "Flaw",
    "Game",
    "Group",
    "Guess",
    "Heat",
    "Label",
    "Lesson",
    "Line",
    "Maker",
    "Mark",
    "Material",
    "Note",
    "Number",
    "Numbers",
    "Outcome",
    "Paint",
    "Patch",
    "Path",
    "Picture",
    "Place",
    "Player",
    "Pool",
    "Question",
    "Record",
    "Recorder",
    "Reveal",
    "Roller",
    "Row",
    "Rule",
    "Shape",
    "Simulation",
    "Slider",
    "Spot",
    "Square",
    "Stage",
    "Stages",
    "Stat",
    "Stats",
    "Step",
    "Table",
    "Text",
    "Toggles",
    "Tone",
    "View",
    "Work",
    "chance_estimate",
    "frequency_tree",
    "games_needed",
    "props",
    "roll_at",
    "tree",
    "two_way",
    "venn",
]
