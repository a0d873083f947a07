// What the server sends. `npm run protocol` writes this file from the server's own types.

interface Admission {
  code: string;
  token: string;
}
/**
 * Who a rematch would be dealt to, beside the last game's bots.
 */
interface Again {
  people: number[];
  new_bots: number;
}
interface Argument {
  kind: "card" | "cards" | "zone" | "seat" | "number" | "choice";
  value: string | number | string[];
  zone?: string;
  counts?: boolean;
  place?: boolean;
  lies?: string;
}
/**
 * One move and all that follows from it: one utterance. Beat 0 is the deal.
 */
interface Beat {
  number: number;
  seat: number | null;
  lines: Line[];
  speech: string;
  public: string;
  contests?: Contest[];
}
/**
 * A sentence, and the events that it tells. Either may be empty.
 */
interface Line {
  text: string;
  kind: "event" | "aside" | "ruling" | "ending";
  events: GameEvent[];
  ruling?: string;
}
/**
 * What was compared, and who took what.
 */
interface Contest {
  title: string;
  sides: Side[];
  verdict: string;
  taken: (string | null)[];
}
interface Side {
  seat: number;
  cards: string[];
  note: string;
  won: boolean;
}
interface BotLevel {
  name: string;
  label: string;
}
interface CardFace {
  text: string;
  name: string;
  rank: number;
  suit: string | null;
  note: string;
  about?: string;
}
interface Catalog {
  protocol: number;
  games: GameCard[];
  levels: BotLevel[];
  limits: {
    [k: string]: number;
  };
}
/**
 * A game as the home page shows it.
 */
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
  kind: string | null;
  drawings: {
    [k: string]: Shape;
  };
}
interface OptionForm {
  name: string;
  kind: "flag" | "number" | "choice";
  label: string;
  help: string;
  default: boolean | number | string;
  low: number | null;
  high: number | null;
  choices: OptionChoice[];
}
interface OptionChoice {
  value: number | string;
  label: string;
}
interface Preset {
  name: string;
  label: string;
  help: string;
  options: {
    [k: string]: boolean | number | string;
  };
  players: number | null;
  recommended: boolean;
  length: string | null;
}
interface Layout {
  felt: "green" | "teal" | "blue" | "violet" | "wine" | "slate";
  emblem: string;
  cover: string[];
  centre: string[];
  spots: {
    [k: string]: Spot;
  };
  pictures: {
    [k: string]: Picture;
  };
  banners: Banner[];
  stages: Stage[];
  calls: {
    [k: string]: string;
  };
  touched_by: {
    [k: string]: string;
  };
  confirm: string[];
  sort: "rank" | "suit";
}
/**
 * How a family of zones lies on the table.
 */
interface Spot {
  style: ("stack" | "spread" | "deep" | "grid" | "hidden") | null;
  places: number;
  columns: number;
  emblem: string;
  verb: string;
  fleeting: boolean;
  noted: boolean;
}
/**
 * The face of a card that is not of the standard pack. Icons are those of static/art/icons.svg.
 */
interface Picture {
  icon: string;
  colour: string;
  corner: string;
  title: string;
  sign: "" | "air" | "earth" | "fire" | "water";
  foot: string;
  piece: boolean;
  sound: ("chime" | "knock" | "squawk" | "gong" | "clash" | "shot") | null;
}
/**
 * What kind of turn this is, in large type.
 */
interface Banner {
  title: string;
  note: string;
  arrow: "" | "up" | "down";
}
/**
 * A part of a turn, in the strip that shows how far the turn has come.
 */
interface Stage {
  label: string;
  steps: string[];
}
interface Shape {
  tag: string;
  attributes: {
    [k: string]: string;
  };
  children: (Shape | string)[];
}
/**
 * A seat of the game on the table.
 */
interface Chair {
  member: number;
  name: string;
  bot: string | null;
  stand_in: boolean;
  until_back: boolean;
  conceded: boolean;
}
interface ChartPoint {
  at: number;
  turn: number;
  chance: number;
  value: number;
  text: string;
}
interface Chat {
  type: "chat";
  lines: ChatLine[];
  history: boolean;
}
interface ChatLine {
  number: number;
  name: string | null;
  text: string;
}
interface Coaching {
  text: string;
  move: string | null;
}
interface Contestant {
  name: string;
  bot: string | null;
  yours: boolean;
}
interface Counter {
  name: string;
  family: string;
  owner: number | null;
  label: string;
  value: number | string[];
}
/**
 * All that a newcomer is sent until the host lets them in.
 */
interface Door {
  type: "door";
  host: string;
}
/**
 * What somebody with the code may know before joining.
 */
interface Doorway {
  code: string;
  host: string;
  game: string;
  people: number;
  playing: boolean;
}
/**
 * The rules file of the game on the table, or else of the one planned, as it was last saved. For the host alone.
 */
interface Draft {
  edition: string;
  problem: string | null;
}
interface Ending {
  winners: number[];
  scores: number[] | null;
  reason: string;
  text: string;
  zones: Zone[];
  result: Contest;
  record: string;
}
interface Zone {
  name: string;
  family: string;
  owner: number | null;
  number: number;
  label: string;
  visible: boolean;
  cards: (string | null)[];
  possible?: string[];
  told?: Told[];
  note?: string;
}
/**
 * What has been told of the card in one place of a line.
 */
interface Told {
  yes: string[];
  no: string[];
  said: string;
  inks: string[];
}
interface FamilyForm {
  name: string;
  label: string;
  shape: "pile" | "hand" | "row" | "line" | "dice";
  seen_by: "nobody" | "owner" | "others" | "some" | "everyone";
  owned: boolean;
  size: number;
  passing: boolean;
  held: boolean;
  column: string | null;
  faces: string[];
}
interface FinishedGame {
  record: string;
  game: string;
  title: string;
  lesson: boolean;
  seats: Contestant[];
  together?: boolean;
  scores?: number[];
  winners: number[];
  conceded: number[];
  time: number;
  unfinished?: boolean;
}
/**
 * A beat of a replay, and the table after it.
 */
interface Frame {
  beat: Beat;
  turn: number;
  active: number | null;
  zones: Zone[];
  gone: string[];
  counters: Counter[];
  standing: Standing;
}
/**
 * Progress toward winning, in short lines to keep on screen.
 */
interface Standing {
  table: string[];
  seats: string[][];
  own: string[];
}
/**
 * All that is fixed about a game.
 */
interface GameBook {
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
  kind: string | null;
  drawings: {
    [k: string]: Shape;
  };
  pack: string;
  colours: {
    [k: string]: string;
  };
  laid_out: boolean;
  cards: CardFace[];
  families: FamilyForm[];
  steps: StepForm[];
  verbs: {
    [k: string]: string;
  };
  rules: RulesSection[];
  rulings: Ruling[];
}
interface StepForm {
  name: string;
  label: string;
  verbs: string[];
  names_cards: boolean;
  together: boolean;
  veiled: boolean;
}
interface RulesSection {
  title: string;
  paragraphs: string[];
  points: string[];
  numbered: boolean;
}
interface Ruling {
  name: string;
  text: string;
}
/**
 * The last message of a connection that should not be tried again.
 */
interface Goodbye {
  type: "goodbye";
  fault:
    | "bad-request"
    | "illegal"
    | "ambiguous"
    | "stale"
    | "forbidden"
    | "not-found"
    | "limit"
    | "storage"
    | "damaged"
    | "fault";
  text: string;
}
interface Invitation {
  link: string;
  qr: string;
}
interface Knocker {
  id: number;
  name: string;
}
interface LegalMove {
  text: string;
  number: number;
  verb: string;
  args: Argument[];
  label: string;
  preview?: string;
  draws?: string;
}
interface Member {
  id: number;
  name: string;
  bot: string | null;
  television: boolean;
  online: boolean;
  gone: boolean;
  wins: number;
  games: number;
  purse: {
    [k: string]: number;
  };
}
interface Mistake {
  at: number;
  turn: number;
  played: string;
  better: string;
  before: number;
  after: number;
  deals: number;
  title: string;
  summary: string;
  text: string;
  why: string;
  hand: string;
}
interface MyGames {
  rooms: RoomGames[];
}
interface RoomGames {
  member: boolean;
  open: OpenGame | null;
  finished: FinishedGame[];
}
/**
 * A game under way in which the device has a seat.
 */
interface OpenGame {
  game: string;
  title: string;
  lesson: boolean;
  seats: Contestant[];
  to_move: number[];
  conceded: number[];
  time: number;
  together?: boolean;
}
/**
 * The requests that would work from this device now. The lists are of members.
 */
interface Offers {
  take_host: boolean;
  make_host: number[];
  stand_in: number[];
  transfer: number[];
  rematch: boolean;
  rematch_now: boolean;
  let_in: Knocker[];
}
/**
 * The next game.
 */
interface Plan {
  game: string;
  options: {
    [k: string]: boolean | number | string;
  };
  dealt: {
    [k: string]: boolean | number | string;
  };
  problem: string | null;
  option: string | null;
  fits: string[];
}
interface Question {
  id: string;
  moves: LegalMove[];
  automatic: boolean;
}
interface Replay {
  game: string;
  names: string[];
  options: {
    [k: string]: boolean | number | string;
  };
  side: number | ("all" | "public");
  frames: Frame[];
  edition?: string;
  book?: GameBook;
  winners: number[] | null;
  result?: Contest;
}
/**
 * The answer to a request. It comes after the updates that the request caused.
 */
interface Reply {
  type: "reply";
  id: number | null;
  ok: boolean;
  fault?:
    | "bad-request"
    | "illegal"
    | "ambiguous"
    | "stale"
    | "forbidden"
    | "not-found"
    | "limit"
    | "storage"
    | "damaged"
    | "fault";
  text: string;
  moves?: LegalMove[];
  action?: string;
  code?: string;
}
interface Review {
  game: string;
  seat: number;
  name: string;
  measure: "chance" | "score" | "payoff";
  decisions: number;
  examined: number;
  verdict: string;
  chart_title: string;
  chart: ChartPoint[];
  story: string;
  mistakes: Mistake[];
  swings: Swing[];
  notes: string[];
}
/**
 * A change between two of the seat's moves, and so not of its making.
 */
interface Swing {
  at: number;
  turn: number;
  before: number;
  after: number;
  title: string;
  text: string;
  events: string;
}
interface ReviewProgress {
  done: number;
  review?: Review;
}
interface Room {
  type: "room";
  code: string;
  you: number[];
  moved: number[];
  host: number;
  phase: "lobby" | "playing" | "over";
  members: Member[];
  lineup: number[];
  plan: Plan;
  sitting: Sitting | null;
  draft: Draft | null;
  rematch: number[];
  again: Again | null;
  offers: Offers;
  settings: Settings;
  invitations: Invitation[];
  reach: "network" | "can-share" | "this-machine";
}
interface Sitting {
  number: number;
  game: string;
  edition: string | null;
  options: {
    [k: string]: boolean | number | string;
  };
  seats: Chair[];
  lesson: boolean;
  over: boolean;
  undo: UndoOffer | null;
}
/**
 * A player asks to take back their last decision.
 */
interface UndoOffer {
  seat: number;
  moves: number;
  waiting: number[];
}
interface Settings {
  open: boolean;
  knock: boolean;
  chat: boolean;
  pace: "instant" | "quick" | "steady" | "slow";
  clock: number | null;
  formalities: boolean;
}
interface Scene {
  turn: number;
  active: number | null;
  step: string;
  to_move: number[];
  sealed: string | null;
  zones: Zone[];
  counters: Counter[];
  memos: {
    [k: string]: unknown;
  };
  prompt: string;
  standing: Standing;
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
  can_ask_undo: boolean;
  clock: number | null;
  coaching: Coaching | null;
  ending: Ending | null;
}
