"""The web table: rooms, their storage, and the HTTP and WebSocket routes. `static` is the browser client."""
