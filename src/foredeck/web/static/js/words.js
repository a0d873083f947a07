// The interface's own words. All that is said about a game comes from the server.

import { myGamesWords } from "./words/my-games.js";
import { pagesWords } from "./words/pages.js";
import { reviewWords } from "./words/review.js";
import { roomWords } from "./words/room.js";
import { siteWords } from "./words/site.js";
import { tableWords } from "./words/table.js";

export const words = { ...pagesWords, ...myGamesWords, ...reviewWords, ...roomWords, ...siteWords, ...tableWords };
