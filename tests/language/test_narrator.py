"""Exact sentences, for turns that are set like stories."""

from foredeck.catalog.shelf import new_game
from foredeck.engine.events import Announced
from foredeck.language import Narrator, narrate, outcome, prompt, speak
from tests.language.tables import NAMES, divination, play, set_table, told


def cove(mine, theirs, options=None, middle="", **values):
    zones = {"bag:p1": mine, "bag:p2": theirs, "middle": middle}
    return set_table("smugglers-cove", zones, options, rest="pile", **values)


def test_each_piece_is_named_with_its_player():
    game = cove("sword diamond", "pistol parrot", turn=5)
    assert told(game, "play sword", "play pistol") == (
        "You played the Sword, 5. Bosun played the Pistol, 6, and plunders 11."
    )


def test_a_lone_sealed_choice_is_still_heard():
    game = cove("sword diamond", "pistol parrot", turn=5)
    assert told(game, "play sword", seat=1) == "Ann has chosen."
    assert prompt(game.view(0), NAMES) == "You chose: play the Sword, 5. Waiting for Bosun."


def test_a_tie_is_carried_and_the_rounds_winner_announces_their_coins():
    game = cove("sword relic", "sword parrot", {"goal": 2}, turn=5, **{"coins:p1": 1})
    assert told(game, "play sword", "play sword").endswith(
        "A tie at 5: 10 points stay in the middle for the next winner."
    )
    assert prompt(game.view(0), NAMES) == "Pick a piece. The middle already holds 10 points."
    assert told(game, "play relic", "play parrot", seat=None) == (
        "Ann played the Relic, 4. Bosun played the Parrot, 3. Ann plunders 17. Ann plundered 17 points this round. "
        "Bosun plundered nothing this round. Ann takes a coin, and now has 2 coins. Ann reached 2 coins, and wins the "
        "game."
    )


def test_a_tied_round_says_who_takes_a_coin():
    moves = ("play sword", "play sword")
    assert "The round is tied, so nobody takes a coin. Round 2. " in told(cove("sword", "sword", turn=6), *moves)
    assert told(cove("sword", "sword", {"round_ties": "all", "goal": 1}, turn=6), *moves).endswith(
        "Bosun takes a coin, and now has 1 coin. You and Bosun reached 1 coin, and win the game."
    )


def test_a_refilled_purse_and_the_ante_are_told_briefly():
    game = new_game("kings-court", 3, 1, {"ante": 2}, carry=[{"coins": 5}, {"coins": 1}, {"coins": 5}])
    assert speak(narrate(game.setup, 0, NAMES, game.events), rulings=False).endswith(
        "You put 2 coins into the pot, which now holds 2. Bosun's purse was refilled to 10 coins. "
        "Bosun and Cook each put 2 coins into the pot, which now holds 6."
    )


def test_a_foreign_record_cannot_move_the_cursor():
    game = new_game("elements", seed=1)
    assert narrate(game.setup, 0, NAMES, [*game.events, Announced("\x1b[2Jboo", 1, 0)])[-1].text == "[2Jboo: Bosun."


def test_both_calls_of_elements_are_spoken():
    game = set_table("elements", {"hand:p1": "3C 5S", "hand:p2": "5P KW 9S", "deck": "2C 4C"}, {"decks": 1})
    assert told(game, "seek 3W p2") == (
        "You said to Bosun: “I seek the 3 of Wands.” Bosun answered: “Go forth and seek the Elements!” "
        "You drew the 2 of Cups."
    )
    assert told(game, "seek 5S p1") == (
        "Bosun said to you: “I seek the 5 of Staves.” You handed it over, and have 2 cards left. "
        "Bosun laid a pair: the 5 of Staves and the 5 of Pentacles. Bosun has 2 cards left."
    )


def test_a_cover_is_told_card_by_card():
    zones = {"hand:p1": "QS 2C 3C 4C", "hand:p2": "2D", "left": "5H", "right": "6H", "deck": "KD JC 9S"}
    assert told(set_table("merchants-contract", zones), "play QS left") == (
        "You played the Queen of spades on the left contract. The left contract expired, and was covered with the "
        "King of diamonds, then the Jack of clubs, then the 9 of spades."
    )


def test_a_chain_of_digs_is_told_step_by_step_and_hides_what_was_dug():
    zones = {"hand:p1": "9H 2C 3C", "hand:p2": "9S 2D JC JD", "treasure": "KS JH AC AD JK", "deck": "4H"}
    assert told(set_table("gold-hoarders", zones, rest="deck treasure"), "play 9H", "play 9S") == (
        "You played the 9 of hearts. Bosun played the 9 of spades. The numbers tie, and Bosun wins with the better "
        "suit. Bosun dug up the King of spades, and now has 1 King. Bosun dug up a treasure card. Bosun showed three "
        "of a kind, the Jack of clubs, of diamonds and of hearts, and put them under the treasure for three more "
        "digs. Bosun dug up a treasure card. Bosun dug up a treasure card. Bosun dug up a treasure card. "
        "You drew the 4 of hearts. Turn 2 is LOW."
    )


def test_both_players_hear_where_a_soul_went_back_and_only_its_holder_which():
    zones = {"hand:p1": "7H 2C", "hand:p2": "QH 3C"}
    assert told(divination(zones), "challenge 7H") == (
        "You challenged with the 7 of hearts. Bosun had to send a soul of hearts back to slot 1."
    )
    assert told(divination(zones), "challenge 7H", "pass", "take 1", seat=1) == (
        "Ann challenged with the 7 of hearts. You had to send the Queen of hearts back to slot 1. "
        "You could not beat it, so Ann wins the hand. Ann took the soul in slot 1."
    )


def test_two_jokers_show_both_hands_and_two_slots():
    game = divination({"hand:p1": "JK 2C 3C 4C 5C 6C", "hand:p2": "JK 3D 4D 5D 6D"})
    assert told(game, "joker", "reveal 1 5") == (
        "You played a joker, and Bosun showed their hand: 3, 4, 5 and 6 of diamonds; a joker. Bosun holds the other "
        "joker, so you showed your hand too: 2, 3, 4, 5 and 6 of clubs. Bosun revealed slots 1 and 5. Slot 1 holds "
        "the Jack of clubs. Slot 5 holds the Queen of clubs. Bosun took the Queen of clubs from slot 5. "
        "Both jokers were shuffled into the deck."
    )


def test_only_thief_and_victim_hear_which_card_was_stolen():
    def heard(seat):
        game = set_table("kings-court", {"hand:p1": "2S 3S 4S", "hand:p2": "QH", "hand:p3": "2C"}, players=3)
        return told(play(game, "draw", "lay 2S 3S 4S"), "steal p2", "allow", seat=seat)

    assert heard(0) == "You tried to steal a card from Bosun. Bosun allowed it, and you stole the Queen of hearts."
    assert heard(1).startswith("Ann tried to steal from you, and pulled the Queen of hearts.")
    assert heard(2) == "Ann tried to steal a card from Bosun. Bosun allowed it, and Ann took the card."


def test_an_attack_names_both_units_and_the_survivors():
    zones = {"unit:p1:1": "2S 3S 4S 5S", "unit:p2:1": "7C 7D 7H", "unit:p2:2": "9C 9D 9H", "hand:p2": "2C"}
    game = play(set_table("kings-court", zones, {"attacks": True}), "draw")
    assert told(game, "attack 1 p2", "defend 1", "keep 5S", seat=1) == (
        "Ann attacked you with unit 1: the 2, 3, 4 and 5 of spades. You defended with unit 1: the 7 of clubs, of "
        "diamonds and of hearts. Ann lost the 2, 3 and 4 of spades, and kept the 5 of spades. You lost all of unit 1. "
        "The fallen were shuffled into the deck. Your unit 2 is now unit 1."
    )


def test_a_new_day_is_one_sentence_however_many_units_go():
    zones = {"unit:p1:1": "2S 3S 4S", "unit:p2:1": "7C 7D 7H", "deck": "9C"}
    assert told(set_table("kings-court", zones, rest="discard", day=2), "draw") == (
        "You drew the 9 of clubs. The deck ran out, and day 3 begins. Every unit was shuffled into a new deck of 6 "
        "cards. The hand limit is now 6."
    )


def test_a_start_from_a_position_is_told():
    zones = {"hand:p1": "2S 3S QH", "hand:p2": "2C", "unit:p2:1": "7C 7D 7H", "discard": "9C 5D"}
    game = set_table("kings-court", zones, turn=9, day=2)
    assert speak(narrate(game.setup, 0, NAMES, game.events)) == (
        "The game starts from a set position, at turn 9. Your hand: Queen of hearts; 2 and 3 of spades. Bosun holds 1 "
        "card. Deck: 44 cards. Discard, from the top: 9 of clubs, 5 of diamonds. Bosun's unit 1: the 7 of clubs, of "
        "diamonds and of hearts. Day: 2."
    )


def test_the_referee_tells_every_hand_and_a_spectator_none():
    game = new_game("merchants-contract", seed=1)
    assert narrate(game.setup, None, NAMES, game.events)[0].text == "Each player was dealt 5 cards."
    dealt = narrate(game.setup, None, NAMES, game.events, all_cards=True)[0].text
    assert "Ann's hand: " in dealt
    assert "Bosun's hand: " in dealt


def test_a_ruling_follows_its_sentence_and_is_explained_once():
    game = divination({"hand:p1": "7H 9C", "hand:p2": "8H 3C 4D"})
    narrator = Narrator(game.setup, 0, NAMES)
    narrator.tell(game.events)
    *_, sentence, ruling = narrator.tell(play(game, "challenge 7H", "answer 8H").events[narrator.heard :])
    assert sentence.text == "Bosun answered with the 8 of hearts, and wins the hand."
    assert (ruling.kind, ruling.text) == ("ruling", "Our ruling DS5: If you can beat a challenge, you must.")


def test_a_name_is_neither_recased_nor_read_as_a_template():
    game = cove("sword diamond", "pistol parrot", turn=5)
    lines = narrate(
        game.setup, None, ["{cards} jr.", "\x1b[2Jbob\u202e"], play(game, "play sword", "play pistol").events
    )
    assert speak(lines).endswith("{cards} jr. played the Sword, 5. [2Jbob played the Pistol, 6, and plunders 11.")


def test_a_concession_and_a_stall_say_why_the_game_ended():
    game = new_game("merchants-contract", seed=1)
    assert outcome(game.view(0), NAMES) is None
    game.concede(1)
    assert speak(narrate(game.setup, 0, NAMES, game.events)).endswith("You win the game, as Bosun conceded.")
    game = new_game("merchants-contract", seed=1, options={"max_turns": 1})
    play(game, game.legal_moves(0)[0])
    assert outcome(game.view(1), NAMES) == "The game has stalled: it reached its limit of 1 turn, and nobody wins."
