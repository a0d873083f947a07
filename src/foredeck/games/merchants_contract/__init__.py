"""Merchant's Contract: be first to deliver every card."""
