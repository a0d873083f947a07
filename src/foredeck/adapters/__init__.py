"""Any game as an environment of PettingZoo, Gymnasium or OpenSpiel. docs/agents.md describes them."""
