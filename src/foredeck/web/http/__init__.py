"""Listening, checking requests, and the routes and sockets that answer them."""
