"""What people say round a move at any table, and what dictation makes of it. Commas part the phrases of a list."""

# Passed over: anywhere, at the start of a line, and at its end.
HESITATIONS = "um, umm, uh, uhh, uhm, er, erm, please, pls, plz, kindly"
LEAD_INS = (
    "ok, okay, alright, all right, right then, righto, so, well, now, and now, just, actually, anyway, hey, yes, yeah, "
    "yep, sure, fine, sorry, go ahead and, this time, in that case, you know what, tell you what"
)
SIGN_OFFS = (
    "thanks, thank you, thank you very much, thanks a lot, cheers, now, for now, for me, this time, this turn, "
    "instead, mate, buddy, my friend, if you please, by any chance, at all, period, full stop"
)
REACTIONS = "oh, ooh, ah, aha, ha, hmm, hm, mm, wow, ugh, great, good, nice, cool, thanks, thank you"
RIGHT = "right"  # a lead-in too, and a pile
SO = "so"

# What follows one of these is an order.
INTENTIONS = (
    "I'll, ill, I will, I shall, we'll, I'm going to, I am going to, im going to, going to, I'm gonna, I am gonna, "
    "im gonna, gonna, I'm just going to, I'm just gonna, let's, lets, let us, let me, lemme, I want to, I wanna, "
    "I'd like to, I would like to, I wish to, I choose to, I have to, I'll have to, I must, I need to, I've got to, "
    "I gotta, time to, I just"
)
I_AM = "I'm, I am, im"
# What follows one of these is offered, and never played unasked. "I want the king" is no way to discard it.
DOUBTS = (
    "maybe, perhaps, I think, I guess, guess, I suppose, I reckon, I might, I want, I'd like, I would like, I'll have, "
    "give me, gimme, can you, could you, would you, what happens if, I said, I meant, I mean"
)
LOOKS = "can I see, could I see, may I see, can I hear, can I look at, can I check, do you know"  # each is "show"
SHOW = "show"
ARTICLES = "a an the my your"
OBJECTS = "it that this you him her them"  # after a verb

# Replies to "Did you mean …?", beside english.YES and english.NO.
AGREEMENTS = (
    "yup, yea, ya, uh huh, correct, exactly, that's right, that's it, that's correct, that's the one, that one, do it, "
    "do that, play it, go ahead, go on, go for it, confirm, of course, absolutely, definitely, alright, all right, "
    "fine, sounds good, I did, I do, please do"
)
REFUSALS = (
    "nah, no way, never mind, nevermind, forget it, forget that, cancel that, cancel it, scratch that, leave it, stop, "
    "wait, hold on, hang on, wrong, that's wrong, not that, not that one, neither, none, none of those, none of them, "
    "don't, I didn't, oops, go back, I changed my mind"
)
AROUND_A_REPLY = f"{HESITATIONS}, {REACTIONS}, sorry, actually, well, then"
ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth"
)
AROUND_AN_ORDINAL = "the one move option choice"

# Other words for the usual verbs, in a game that does not use them otherwise.
VERBS = {
    "play": "put, put down, put in, put out, lay, lay down, place, lead, lead with, throw down, throw in",
    "discard": "throw away, throw out, toss, ditch, dump, drop, chuck, get rid of",
    "draw": "pick up",
    "take": "grab",
    "choose": "select, go with, go for",
    "pass": "skip",
    "end": "finish, finished, done",
}

# The calls of a game of asking for cards. The name of whoever is asked may come anywhere in them.
ASKING_VERBS = ("ask", "seek", "request", "demand")
CALLS = (
    "do you have, do you happen to have, would you happen to have, do you got, do you hold, are you holding, "
    "have you got, have you, you got, you have any, got, have any, any, give me, gimme, hand me, hand over, pass me, "
    "can I have, could I have, may I have, can I get, could I get, I need, I want, I'd like, I would like, "
    "I'm looking for, I am looking for, looking for, I'm seeking, I'm asking for, I'm after"
)
CALLS_BY_NAME = "ask for, I ask for"
DOUBTFUL_CALLS = "does have, has got, is holding, you have, does anybody have, does anyone have, who has, who's got"
SOME = "any some a an the all your"

# What dictation writes for a word that sounds the same. It is taken for that word if it has no meaning of its own.
HOMOPHONES = {"ate": "eight", "ates": "eights", "write": "right", "rite": "right", "wright": "right"}
HOMOPHONES |= {"night": "knight", "nights": "knights", "paige": "page", "hart": "heart", "harts": "hearts"}
HOMOPHONES |= {"jax": "jacks", "steel": "steal", "ad": "add", "lei": "lay", "sikh": "seek", "sole": "soul"}
HOMOPHONES |= {"soared": "sword", "peace": "piece", "spayed": "spade", "sicks": "six", "fores": "fours"}
# These have other meanings, and are taken for numbers only where nothing else can stand.
NUMBER_HOMOPHONES = {"won": "1", "to": "2", "too": "2", "for": "4", "fore": "4"}
BEFORE_A_RANK = "the my a an your with play discard"
# Elsewhere they make a guess, as do words that only sound near.
SOUND_ALIKES = NUMBER_HOMOPHONES | {"tree": "3", "free": "3", "sex": "6", "tin": "10", "tan": "10", "nein": "9"}
SOUND_ALIKES |= {"force": "fours", "trees": "threes", "freeze": "threes", "tues": "twos", "tense": "tens"}
SOUND_ALIKES |= {"cops": "cups", "once": "wands", "ones": "wands", "stays": "staves", "drawer": "draw", "past": "pass"}
