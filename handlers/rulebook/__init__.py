"""/rules: the regulation and the house rules, as they apply to this tournament."""
