"""The real `novuss-bot run` on a local Telegram, in real time. The benchmarks and tests/process share it.

`venue` is the way in. `crowd` plays an evening there, `killer` disturbs it, and `audit` judges it.
"""
