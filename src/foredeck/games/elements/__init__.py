"""Elements, or Seeker: empty your hand by pairing opposite elements."""
