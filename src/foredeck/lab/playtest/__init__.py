"""The playtest: `variants` make a `plan`, `running` gathers its `evidence`, and `results` are drawn from that."""
