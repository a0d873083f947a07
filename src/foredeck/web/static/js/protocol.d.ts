// The server's messages (web/protocol/) and a game's layout (games/kit/layout.py), as far as the client reads them.

type OptionValue = boolean | number | string;
type Options = Record<string, OptionValue>;

interface OptionForm {
  name: string;
  kind: "flag" | "number" | "choice";
  label: string;
  help: string;
  default: OptionValue;
  low: number | null;
  high: number | null;
  choices: { value: number | string; label: string }[];
}

interface Preset {
  name: string;
  label: string;
  help: string;
  options: Options;
  players: number | null;
  recommended: boolean;
  length: string | null;
}

interface Spot {
  style: "stack" | "spread" | "deep" | "grid" | "hidden" | null;
  places: number;
  columns: number;
  emblem: string;
  verb: string;
  fleeting: boolean;
  noted: boolean;
}

interface Picture {
  icon: string;
  colour: string;
  corner: string;
  title: string;
  sign: "" | "air" | "earth" | "fire" | "water";
  foot: string;
  piece: boolean;
  sound: string | null;
}

interface Layout {
  felt: string;
  emblem: string;
  cover: string[];
  centre: string[];
  spots: Record<string, Spot | undefined>;
  pictures: Record<string, Picture | undefined>;
  banners: { title: string; note: string; arrow: "" | "up" | "down" }[];
  stages: { label: string; steps: string[] }[];
  calls: Record<string, string | undefined>;
  touched_by: Record<string, string | undefined>;
  confirm: string[];
  sort: "rank" | "suit";
}

interface GameCard {
  name: string;
  title: string;
  blurb: string;
  credit: string;
  fewest: number;
  most: number;
  length: string | null;
  options: OptionForm[];
  presets: Preset[];
  lesson: boolean;
  layout: Layout;
}

interface Catalog {
  games: GameCard[];
  levels: { name: string; label: string }[];
  limits: Record<string, number>;
}

interface CardFace {
  text: string;
  name: string;
  rank: number;
  suit: string | null;
  note: string;
}

interface Family {
  name: string;
  shape: "pile" | "hand" | "row";
  seen_by: "nobody" | "owner" | "everyone";
  owned: boolean;
  size: number;
  passing: boolean;
}

interface GameBook extends GameCard {
  pack: string;
  cards: CardFace[];
  families: Family[];
  verbs: Record<string, string>;
  steps: { name: string; label: string; verbs: string[]; together: boolean; veiled: boolean }[];
  rules: { title: string; paragraphs: string[]; points: string[]; numbered: boolean }[];
}

interface Zone {
  name: string;
  family: string;
  owner: number | null;
  number: number;
  label: string;
  visible: boolean;
  cards: (string | null)[];
  note?: string;
  possible?: string[];
}

interface Counter {
  name: string;
  family: string;
  owner: number | null;
  label: string;
  value: number | string[];
}

interface Standing {
  table: string[];
  seats: string[][];
  own: string[];
}

interface Scene {
  turn: number;
  active: number | null;
  step: string;
  to_move: number[];
  sealed: string | null;
  zones: Zone[];
  counters: Counter[];
  prompt: string;
  standing: Standing;
}

interface Argument {
  kind: "card" | "cards" | "zone" | "seat" | "number" | "choice";
  value: string | number | string[];
  zone?: string;
  counts?: boolean;
}

interface LegalMove {
  number: number;
  text: string;
  verb: string;
  args: Argument[];
  label: string;
  preview?: string;
}

interface Question {
  id: string;
  moves: LegalMove[];
  automatic: boolean;
}

type Moved = { event: "moved"; source: string; target: string; count: number; cards: string; to?: string };

type GameEvent =
  | Moved
  | { event: "placed" | "shown"; zone: string; count: number; cards: string }
  | { event: "shuffled"; zone: string }
  | { event: "played"; seat: string; verb: string; kinds: string[]; args: (string | null)[] }
  | { event: "announced"; call: string; seat: string | null }
  | { event: "sealed"; seat: string }
  | { event: "counted"; counter: string; change: number }
  | { event: "gathered" | "declared" | "ruled" | "turn" | "conceded" | "finished" };

interface Line {
  text: string;
  kind: "event" | "aside" | "ruling" | "ending";
  events?: GameEvent[];
}

interface Beat {
  number: number;
  seat: number | null;
  lines: Line[];
  speech: string;
  public: string;
}

interface Ending {
  winners: number[];
  reason: string;
  text: string;
  zones: Zone[];
  record: string;
}

interface Table {
  type: "table";
  cause: "start" | "move" | "change" | "resume" | "undo" | "look";
  number: number;
  seat: number | null;
  beats: Beat[];
  scene: Scene;
  public_prompt: string;
  question: Question | null;
  summary: string | null;
  can_undo: boolean;
  clock: number | null;
  coaching: { text: string; move: string | null } | null;
  ending: Ending | null;
}

interface Frame {
  beat: Beat;
  turn: number;
  active: number | null;
  zones: Zone[];
  gone: string[];
  counters: Counter[];
}

interface Replay {
  game: string;
  edition?: string;
  names: string[];
  side: number | "all" | "public";
  frames: Frame[];
  winners: number[] | null;
}

interface Member {
  id: number;
  name: string;
  bot: string | null;
  online: boolean;
  wins: number;
  games: number;
  purse: Record<string, number>;
}

interface Chair {
  member: number;
  name: string;
  bot: string | null;
  stand_in: boolean;
  conceded: boolean;
}

type Pace = "instant" | "quick" | "steady" | "slow";

interface Plan {
  game: string;
  options: Options;
  dealt: Options;
  problem: string | null;
  fits: string[];
}

interface Room {
  type: "room";
  code: string;
  you: number[];
  moved: number[];
  host: number;
  members: Member[];
  lineup: number[];
  plan: Plan;
  sitting: {
    number: number;
    game: string;
    edition: string | null;
    options: Options;
    seats: Chair[];
    lesson: boolean;
    over: boolean;
  } | null;
  rematch: number[];
  settings: { open: boolean; chat: boolean; pace: Pace; clock: number | null; formalities: boolean };
  invitations: { link: string; qr: string }[];
  reach: "network" | "can-share" | "this-machine";
}

interface ChatLine {
  number: number;
  name: string | null;
  text: string;
}

interface Reply {
  type: "reply";
  id: number | null;
  ok: boolean;
  fault?: string;
  text: string;
  moves?: LegalMove[];
  action?: string;
  code?: string;
}

type News =
  | Room
  | Table
  | { type: "chat"; lines: ChatLine[]; history: boolean }
  | { type: "goodbye"; fault: string; text: string };

interface Admission {
  code: string;
  token: string;
}

interface Doorway {
  code: string;
  host: string;
  game: string;
  people: number;
  playing: boolean;
}
