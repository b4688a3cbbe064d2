// The data that Python sends. `lib/dicebook/_kit/views/blocks.py` and `_controls.py` define it.

export type Tone = "plain" | "exact" | "wrong" | "sim" | "you" | "faint";
export type Point = [number, number];
type Anchor = "start" | "middle" | "end";
type Kind<Name, Fields> = { kind: Name } & Fields;
type Drawing<Name, Fields> = Kind<Name, { summary: string } & Fields>;

export type Stat = { label: string; value: string; note: string; tone: Tone };
export type Die = {
  face: number | string;
  tone: Tone;
  note: string;
  action: string;
  rolled: boolean;
  icon: string;
  material: string;
  sides: number;
  faces: (number | string | Die)[];
};
export type Axis = {
  label: string;
  span: Point | null;
  ticks: [number, string][];
  percent: boolean;
  log: boolean;
  whole: boolean;
};

type Keyed = { tone: Tone; label: string };
export type Mark =
  | Kind<"Bars", Keyed & { points: Point[]; texts: string[]; width: number; shift: number }>
  | Kind<"Line", Keyed & { points: Point[]; dots: boolean; thin: boolean; pattern: number[] }>
  | Kind<"Dots", Keyed & { points: Point[]; radius: number }>
  | Kind<"Band", Keyed & { points: [number, number, number][] }>
  | Kind<"Rule", Keyed & { at: number; upright: boolean; pattern: number[] }>
  | Kind<"Note", { x: number; y: number; text: string; tone: Tone; anchor: Anchor }>;

type Motion = { motion: string; wait: number; seconds: number; early: boolean; via: number[][]; fleeting: boolean };
export type Shape = { key: string } & (
  | Kind<"Path", { points: Point[]; tone: Tone; width: number; arrow: boolean }>
  | Kind<"Box", { x: number; y: number; width: number; height: number; tone: Tone; radius: number; solid: boolean }>
  | Kind<
      "Label",
      { x: number; y: number; text: string; tone: Tone; anchor: Anchor; size: number; bold: boolean; paint: string }
    >
  | Kind<"DieAt", { x: number; y: number; die: Die; size: number; start: Point | null }>
  | Kind<"Patch", { outline: string; fill: string; edge: string; width: number; opacity: number }>
  | Kind<"Spot", { x: number; y: number; width: number; height: number; text: string; action: string; note: string }>
  | Kind<"Group", { shapes: Shape[]; x: number; y: number; scale: number; turn: number } & Motion>
);

export type Text = Kind<"Text", { text: string; tone: Tone }>;
export type Stats = Kind<"Stats", { items: Stat[] }>;
export type Table = Kind<"Table", { head: string[]; rows: string[][]; tones: Tone[]; framed: boolean }>;
export type Chart = Drawing<"Chart", { x: Axis; y: Axis; marks: Mark[]; height: number }>;
export type Heat = Drawing<
  "Heat",
  {
    row_label: string;
    rows: string[];
    column_label: string;
    columns: string[];
    shades: number[][];
    texts: string[][];
    marked: Point[];
    tone: Tone;
  }
>;
export type Cells = Drawing<"Cells", { cells: string; columns: number; key: [string, Tone][] }>;
export type Claim = { at: number; tone: Tone; name: string; value: string };
export type Heap = { label: string; tone: Tone; counts: number[]; claims: Claim[]; mean: number | null };
export type Piles = Drawing<"Piles", { heaps: Heap[]; names: string[]; x: Axis | null; sample: boolean }>;
export type Diagram = Drawing<"Diagram", { width: number; height: number; shapes: Shape[]; reading?: string }>;
export type Place = Drawing<"Place", { width: number; height: number; shapes: Shape[]; flick: string }>;
export type Dice = Kind<"Dice", { dice: Die[]; label: string }>;
export type Board = Kind<
  "Board",
  { squares: { text: string; tone: Tone; note: string; action: string }[]; columns: number; label: string }
>;
export type Buttons = Kind<"Buttons", { items: { label: string; action: string; primary: boolean }[] }>;
export type Row = Kind<"Row", { views: View[] }>;

export type Block =
  Text | Stats | Table | Chart | Heat | Cells | Piles | Diagram | Place | Dice | Board | Buttons | Row;
export type View = Block[];

type Named = { name: string; label: string };
export type Slider = Kind<"Slider", Named & { default: number; low: number; high: number; step: number; unit: string }>;
export type Choice = Kind<"Choice", Named & { default: string; options: [string, string][] }>;
export type Toggles = Kind<
  "Toggles",
  Named & { default: number[]; low: number; high: number; up_to: [string, number] | null }
>;
export type Numbers = Kind<
  "Numbers",
  Named & { default: number[]; low: number; high: number; fewest: number; most: number; run: boolean }
>;
export type Arrangement = Kind<"Arrangement", Named & { default: number[]; columns: number }>;
export type Control = Slider | Choice | Toggles | Numbers | Arrangement;
export type Settings = Record<string, string>;

/** A part's `spec()`. Each kind of part adds fields of its own. */
export type Spec = { kind: string; id: string; module: string } & Record<string, any>;

/** A part's element, and the fields of its spec that the page's script needs. */
export type Markup = (spec: Spec) => [HTMLElement, string[]];

/** For each bet, the games played and the sum of their scores. */
export type Tally = Record<string, [number, number]>;

/** A game after a move: `Game.scene`. `ended` is a tally of the games which that move ended. */
export type Scene = { view: View; over: boolean; ended: Tally; won: boolean | null; tally: Tally; lines: string[] };

/** How a request ended: one of these is set. A `fault` is the engine's, a `complaint` the input's. */
export type Result = { reply?: any; complaint?: string; fault?: string; cancelled?: true; swollen?: boolean };

export type Editor = { read: () => string; write: (source: string) => void };

/** Where the engine's files are, relative to the book's script. */
export type EngineFiles = {
  worker: string;
  offline: string;
  python: Record<string, string>;
  extras: Record<string, string>;
};
