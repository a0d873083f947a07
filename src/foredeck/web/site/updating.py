"""Games that were left under way in an earlier export. Each goes on by the new rules, or else is kept as a replay."""

import json
import secrets

from foredeck.catalog.game_files import draft_of
from foredeck.web.errors import log_fault
from foredeck.web.offered.registry import GameRegistry
from foredeck.web.rooms.state import RoomGame, RoomState
from foredeck.web.rooms.stored_games import replayed
from foredeck.web.rooms.summaries import unfinished_summary
from foredeck.web.site.store import BrowserStore
from foredeck.web.store.changes import Change

NOTICE = "The rules have changed, so the last game cannot go on. Its replay is in My games."


async def update_rooms(store: BrowserStore, games: GameRegistry) -> None:
    for code, head in (await store.heads()).items():
        try:
            if head.version != store.version:
                await _update(store, games, code)
        except Exception as error:  # it stays as it is, and is tried again at the next visit
            log_fault("A stored game cannot be brought up to date.", error)


async def _update(store: BrowserStore, games: GameRegistry, code: str) -> None:
    if (stored := await store.load(code)) is None:
        return
    state = RoomState.model_validate_json(stored.state)
    if state.sitting is None or state.sitting.record is not None:
        await store.commit(Change(code))
        return
    game = state.sitting
    try:
        replayed(games[game.game], game, stored.moves)
    except Exception:
        await store.commit(await _as_a_replay(store, code, state, game))
    else:
        game.edition, game.draft = games.keep_edition(games[game.game]), draft_of(games[game.game])
        await store.commit(Change(code, state.model_dump_json()))


async def _as_a_replay(store: BrowserStore, code: str, state: RoomState, game: RoomGame) -> Change:
    record = await store.draft(code)
    if game.edition:  # which still knows the cards and zones that the record names
        record["table"]["edition"] = game.edition
    summary = unfinished_summary(state, game)
    state.sitting = None
    state.say(NOTICE)
    kept = secrets.token_hex(12), json.dumps(record)
    return Change(code, state.model_dump_json(), 0, (), kept, summary)
