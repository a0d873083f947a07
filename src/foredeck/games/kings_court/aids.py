"""Aids for The King's Court."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from foredeck.engine import NOBODY, Card, Move, Seat, View, ZoneView
from foredeck.engine.events import Counted, Event, Played
from foredeck.engine.standard import ACE, FACES, JACK, JOKER, RANKS, SUITS
from foredeck.engine.zones import address
from foredeck.games.kings_court import rules
from foredeck.games.kings_court.units import fits, is_set, is_unit
from foredeck.games.kings_court.wording import WORDING
from foredeck.games.kit.aids import Aids, Standing, count_in, held_by, lacking, own_cards
from foredeck.games.kit.contests import Contest, Past, Side, moved
from foredeck.games.kit.voice import Fields, Voice, person, these

COURT = range(JACK, ACE + 1)


def units_of(view: View, seat: Seat | None) -> dict[int, list[Card]]:
    names = view.setup.families["unit"].names_in_use(view.players, view.knowledge.zones)
    units: list[ZoneView] = [view.zone(name) for name in names]
    return {unit.number: sorted(unit.cards) for unit in units if unit.owner == seat}


def own_coins(view: View) -> int:
    return 0 if view.seat is None else view.counter("coins", view.seat)


def limit_of(view: View) -> int:
    return rules.hand_limit(view.counter("day"))


def combatants(view: View) -> tuple[list[Card], list[Card]]:
    """The attacking and the defending unit, each empty until it is chosen."""
    memos = view.memos
    return (
        units_of(view, view.active).get(memos["attacking_unit"], []),
        units_of(view, memos["attacked_seat"]).get(memos["defending_unit"], []),
    )


def court_ranks(cards: list[Card]) -> dict[int, list[int]]:
    """For each suit, its court cards among these: the nearest to a whole court first."""
    ranks = {suit: sorted({card.rank for card in cards if card in FACES and card.suit == suit}) for suit in range(5)}
    return {suit: ranks[suit] for suit in sorted(ranks, key=lambda suit: -len(ranks[suit])) if ranks[suit]}


def needs_the_court(view: View, deepest: Card, above: list[Card]) -> bool:
    """Whether the deepest card of a take surely cannot be played without a court card."""
    soldiers = [card for card in own_cards(view) + above if card not in FACES and card is not JOKER]
    in_a_new_unit = any(is_unit(sorted([deepest, *pair])) for pair in combinations(soldiers, 2))
    units = units_of(view, view.seat).values()
    on_an_old_one = any(fits(deepest, unit) or all(card.suit == deepest.suit for card in unit) for unit in units)
    return deepest in FACES or not (in_a_new_unit or on_an_old_one)


class WhyNot:
    """Why a move is not legal: one method for each verb that can be refused in its own step."""

    def __init__(self, view: View, move: Move, voice: Voice) -> None:
        self.view, self.move, self.say, self.voice = view, move, voice.say, voice
        self.units = units_of(view, view.seat)

    def reason(self) -> str | None:
        view, move = self.view, self.move
        if move.verb is rules.ATTACK and not view.setup.flag("attacks"):
            return self.say("no-attacks")
        if move.verb not in view.step.verbs:
            return self.out_of_step()
        if move.verb is not rules.KEEP and (missing := lacking(move.cards, own_cards(view))):
            return self.say("not-held", cards=these(missing))
        if move.verb in (rules.ADD, rules.ATTACK, rules.DEFEND) and move.number not in self.units:
            return self.say("which-unit" if self.units else "no-units", number=move.number, numbers=list(self.units))
        if move.seat == view.seat:
            return self.say("yourself")
        reason: str | None = getattr(self, move.verb.name, lambda: None)()
        return reason

    def out_of_step(self) -> str:
        if self.view.step is rules.PLAYING and self.move.verb not in (rules.DRAW, rules.TAKE, rules.DISCARD):
            return self.say("now:play.other")
        return self.say(f"now:{self.view.step.name}", owed=self.view.memos["owed"], limit=limit_of(self.view))

    def draw(self) -> str:
        return self.say("empty-deck")

    def take(self) -> str:
        discard, count = self.view.zone("discard").cards, self.move.number
        if count < 1:
            return self.say("take-some")
        if count > len(discard):
            return self.say("shallow", count=len(discard))
        if self.view.step is rules.REFILLING:
            return self.say("one-at-a-time")
        return self.say("unplayable", count=count, card=discard[count - 1])

    def lay(self) -> str:
        cards = list(self.move.cards)
        if JOKER in cards:
            return self.say("not-wild")
        if len(cards) < 3:
            return self.say("too-few")
        return self.out_of_step() if is_unit(cards) else self.say("no-unit")

    def add(self) -> str:
        card, number = self.move.card, self.move.number
        unit = self.units[number]
        if card is JOKER:
            return self.say("not-wild")
        if fits(card, unit):
            return self.out_of_step()
        left = lacking(tuple(self.view.setup.cards), unit)
        fitting = [other for other in dict.fromkeys(left) if other is not JOKER and fits(other, unit)]
        wanted: list[object] = [other for other in fitting if other.rank != unit[0].rank]
        if is_set(unit) and len(wanted) < len(fitting):
            wanted.append(self.voice.phrase("a-rank", rank=RANKS[unit[0].rank]))
        return self.say("does-not-fit" if wanted else "full", number=number, wanted=wanted)

    def steal(self) -> str:
        if any(legal.verb is rules.STEAL for legal in self.view.legal_moves) or not held_by(self.view, self.move.seat):
            return self.say("no-cards")
        if not self.view.memos["steals"]:
            return self.say("unearned")
        return self.say("stolen.per-unit" if self.view.setup.choice("steals") == "per-unit" else "stolen")

    def attack(self) -> str:
        if self.view.memos["attacked_seat"] != NOBODY:
            return self.say("attacked")
        return self.pay() if units_of(self.view, self.move.seat) else self.say("no-target")

    def block(self) -> str:
        # The victim sees the pulled card, though it lies outside their hand.
        if JOKER in own_cards(self.view, "pulled"):
            return self.say("joker-pulled")
        return self.pay() if JOKER in own_cards(self.view) else self.say("no-joker")

    def keep(self) -> str:
        smaller, larger = sorted(combatants(self.view), key=len)
        if missing := lacking(self.move.cards, larger):
            return self.say("not-in-unit", cards=these(missing))
        count = len(larger) - len(smaller)
        return self.say("keep-stretch" if len(self.move.cards) == count else "keep-count", count=count)

    def pay(self) -> str:
        return self.say("cannot-pay", coins=own_coins(self.view))


class CourtAids(Aids):
    def refusal(self, view: View, move: Move, voice: Voice) -> str | None:
        return WhyNot(view, move, voice).reason()

    def facts(self, view: View, voice: Voice) -> Fields:
        legal, limit, held = view.legal_moves, limit_of(view), len(own_cards(view))
        verbs = list(dict.fromkeys(move.verb for move in legal))
        attacker, defender = combatants(view)
        playing = view.step is rules.PLAYING and len(verbs) > 1
        return {
            "top": next(iter(view.zone("discard").cards), None),
            "deeper": [move.number for move in legal if move.verb is rules.TAKE and move.number > 1] or None,
            "has_deck": count_in(view, "deck") or None,
            "owed": view.memos["owed"],
            "choices": [voice.phrase(f"can:{verb.name}") for verb in verbs] if playing else None,
            "pulled": these(own_cards(view, "pulled")) if rules.BLOCK in verbs else None,
            "price": voice.phrase("price") if view.setup.flag("pay_to_block") else "",
            "attackers": len(attacker),
            "survivors": abs(len(attacker) - len(defender)),
            "limit": limit,
            "excess": held - limit,
            "short": limit - held,
            "coins": own_coins(view) if rules.PAY in verbs else None,
        }

    def label(self, view: View, move: Move, voice: Voice) -> str | None:
        if move.verb is not rules.TAKE or not 1 <= move.number <= count_in(view, "discard"):
            return None
        deepest = view.zone("discard").cards[move.number - 1]
        return voice.phrase("take-one" if move.number == 1 else "take-deep", card=deepest, count=move.number)

    def preview(self, view: View, move: Move, voice: Voice) -> str | None:
        if move.verb is rules.TAKE:
            *above, deepest = view.zone("discard").cards[: move.number]
            if rules.court_in([*own_cards(view), *above, deepest]):
                return voice.say("completes")
            return voice.say("brings", cards=these(above), owed=deepest) if above else None
        if move.verb not in (rules.ADD, rules.ATTACK, rules.DEFEND):
            return None
        unit = units_of(view, view.seat)[move.number]
        if move.verb is rules.ADD:
            return voice.say("unit", number=move.number, cards=these(unit))
        if move.verb is rules.ATTACK:
            return voice.say("attacks", count=len(unit), sizes=[len(foe) for foe in units_of(view, move.seat).values()])
        spare = len(unit) - len(combatants(view)[0])
        return voice.say("outnumbered" if spare < 0 else "outnumbers", count=spare)

    def drawback(self, view: View, move: Move, voice: Voice) -> str | None:
        if move.verb is rules.TAKE and move.number > 1:
            *above, deepest = view.zone("discard").cards[: move.number]
            return voice.say("binds-court", card=deepest) if needs_the_court(view, deepest, above) else None
        if move.verb not in (rules.DISCARD, rules.LAY, rules.ADD):
            return None
        hand = own_cards(view)
        for card in [card for card in move.cards if card in FACES]:
            for seat in range(view.players) if move.verb is rules.DISCARD else ():
                known = court_ranks(view.zone("hand", seat).cards).get(card.suit, [])
                if seat != view.seat and len(known) >= 2 and card.rank not in known:
                    return voice.say("feeds", who=person(seat), card=card, count=len(known))
            if (held := len(court_ranks(hand)[card.suit])) >= 2 and hand.count(card) == 1:
                return voice.say("breaks-court", card=card, count=held)
        return None

    def standing(self, view: View, voice: Voice) -> Standing:
        table = [voice.say("day", day=view.counter("day")), voice.say("limit", limit=limit_of(view))]
        if view.setup.number("ante"):
            table.append(voice.say("pot", pot=view.counter("pot")))
        seats = [self._seat_lines(view, seat, voice) for seat in range(view.players)]
        return Standing(table, seats, [] if view.seat is None else self._tracker(view, voice))

    def _seat_lines(self, view: View, seat: Seat, voice: Voice) -> list[str]:
        units, is_out = units_of(view, seat), view.counter("out") >> seat & 1
        lines = [voice.say("out") if is_out else voice.say("standing.cards", count=held_by(view, seat))]
        if units:
            lines.append(voice.say("units", count=len(units)))
        if view.setup.flag("battlefield_win"):
            fielded = court_ranks([card for unit in units.values() for card in unit])
            for suit, ranks in list(fielded.items())[:1]:
                lines.append(voice.say("tracker.field", count=len(ranks), suit=SUITS[suit]))
        if view.setup.number("ante"):
            lines.append(voice.say("coins", count=view.counter("coins", seat)))
        return lines

    def _tracker(self, view: View, voice: Voice) -> list[str]:
        return [
            voice.say(
                "tracker",
                suit=SUITS[suit],
                held=", ".join(RANKS[rank] for rank in ranks),
                needed=[RANKS[rank] for rank in COURT if rank not in ranks] or None,
            )
            for suit, ranks in court_ranks(own_cards(view)).items()
        ] or [voice.say("tracker.none")]

    def contests(self, events: Sequence[Event], past: Past, voice: Voice) -> list[Contest]:
        move, fallen = events[0], moved(events, "unit")
        if not (isinstance(move, Played) and move.verb in ("defend", "keep") and fallen):
            return []
        units = {address(each.source).owner: sorted(past.cards_in(each.source)) for each in fallen[:2]}
        larger = address(fallen[0].source).owner
        kept = lacking(tuple(units[larger]), list(fallen[0].cards))
        sides = [
            Side(seat, unit, voice.say("standing.cards", count=len(unit)), bool(kept) and seat == larger)
            for seat, unit in units.items()
        ]
        verdict = voice.say("contest.kept", who=person(larger) if kept else None)
        return [Contest(voice.say("contest"), sides, verdict, kept)]

    def result(self, view: View, cards: Mapping[str, list[Card]], voice: Voice) -> Contest:
        result = super().result(view, cards, voice)
        sides = []
        for side in result.sides:
            fielded = [card for unit in units_of(view, side.seat).values() for card in unit]
            court = rules.court_in(fielded if view.ending == "battlefield" else list(side.cards)) if side.won else []
            coins = voice.say("coins", count=view.counter("coins", side.seat)) if view.setup.number("ante") else ""
            sides.append(side._replace(cards=court or side.cards, note=coins))
        if not view.setup.number("ante"):
            return result._replace(sides=sides)
        *_, emptied = (event for event in view.events if isinstance(event, Counted) and event.counter == "pot")
        winner = person(view.winners[0]) if view.winners else None
        return Contest(result.title, sides, voice.say("result.pot", who=winner, pot=-emptied.change))


AIDS = CourtAids(WORDING)
