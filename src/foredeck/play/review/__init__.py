"""The review of a finished game: where one seat won or lost it, judged by what that seat knew."""

from foredeck.play.review.analysis import SECONDS, Analysis
from foredeck.play.review.moments import PlayedGame
from foredeck.play.review.report import report
from foredeck.play.review.types import Review

__all__ = ["SECONDS", "Analysis", "PlayedGame", "Review", "report"]
