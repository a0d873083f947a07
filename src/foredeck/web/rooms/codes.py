"""Room codes to say aloud, and the secrets that stand for a device."""

import hashlib
import re
import secrets

# Concrete, easy to spell, and with no two that sound alike.
_WORDS = """
acorn amber anchor apple apron arrow bacon badger bagel bamboo banana banjo barrel basket beacon beaver biscuit
blanket bottle bridge bucket buffalo butter cabin cactus camel candle canoe canvas captain carpet castle cherry
chimney circus cliff cloud clover cobra coconut coffee comet compass copper coral cotton crab crayon cricket crown
crystal daisy desert dolphin donkey dragon drum eagle elbow engine falcon feather fiddle flag forest fossil fox frog
galaxy garden garlic ginger giraffe glacier goat goose gorilla grape guitar hammer helmet hippo honey igloo island
ivory jacket jelly jigsaw jungle kangaroo kettle kitten koala ladder lagoon lantern lemon leopard lion lizard lobster
magnet mango maple marble meadow melon mermaid mirror monkey moon mountain muffin mushroom mustard napkin needle
noodle nutmeg ocean octopus olive onion orange ostrich otter oyster panda paper parrot peach peanut pebble pelican
pencil penguin pepper piano pickle picnic pillow pirate planet pocket pony popcorn potato pretzel puffin pumpkin
puzzle rabbit radio rainbow raven ribbon river robot rocket rope saddle salmon sandal scarf shadow shark silver snail
spider sponge spoon squid star storm sugar summer sunset swan teapot temple thunder tiger timber toast tractor trumpet
tulip tunnel turtle umbrella valley velvet violin volcano waffle wagon walnut walrus whistle willow window winter
wizard wolf yellow zebra
"""
WORDS = _WORDS.split()
_RUN_TOGETHER = re.compile(f"({'|'.join(WORDS)})" * 3)


def new_code() -> str:
    return "-".join(secrets.SystemRandom().sample(WORDS, 3))


def read_code(text: str) -> str | None:
    """A code as it was typed: in any case, with anything or nothing between its words."""
    found = _RUN_TOGETHER.fullmatch(re.sub("[^a-z]", "", text[:100].lower()))
    return None if found is None else "-".join(found.groups())


def new_token() -> str:
    return secrets.token_urlsafe(24)


def fingerprint(secret: str) -> str:
    """What is stored of a token, so that a backup of the database holds nobody's seat."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


def new_transfer_code() -> str:
    return f"{secrets.randbelow(10**6):06}"
