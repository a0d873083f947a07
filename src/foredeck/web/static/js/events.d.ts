// The events that the client acts on, and short names for parts of protocol.d.ts.

type Moved = {
  event: "moved";
  source: string;
  target: string;
  count: number;
  cards: string;
  to?: string;
  places?: number[];
  to_place?: number;
};
type DiceEvent = { event: "rolled" | "lifted"; dice: string; faces?: (number | string)[]; places?: number[] };

type GameEvent =
  | Moved
  | DiceEvent
  | { event: "placed" | "shown"; zone: string; count: number; cards: string }
  | { event: "shuffled"; zone: string }
  | { event: "played"; seat: string; verb: string; kinds: string[]; args: (string | null)[] }
  | { event: "announced"; call: string; seat: string | null }
  | { event: "sealed"; seat: string }
  | { event: "counted"; counter: string; change: number }
  | { event: "gathered" | "declared" | "ruled" | "turn" | "conceded" | "finished" };

type Options = Plan["options"];
type OptionValue = Options[string];
type Pace = Settings["pace"];
type News = Room | Door | Table | Chat | Goodbye;
