// The interface's own words. All that is said about a game comes from the server.

import { pagesWords } from "./words/pages.js";
import { roomWords } from "./words/room.js";
import { tableWords } from "./words/table.js";

export const words = { ...pagesWords, ...roomWords, ...tableWords };
